import { rowAndColumn } from '../../rules/names';
import { latticeBonus } from '../survey';

/** `nearestLattice` for one length of ship, updated cell by cell as the places for that ship run out. */
export class PackedLattices {
  /** For each cell, 1 if it is on the nearest lattice. */
  nearest: Uint8Array;
  bonus = 1.5;
  /** The lattice of each slope that each cell is on, and each lattice's cells. */
  private readonly rising: Uint8Array;
  private readonly falling: Uint8Array;
  private readonly members: Uint8Array[];
  private readonly cellsLeft: Int32Array;

  constructor(
    size: number,
    private readonly length: number,
  ) {
    const table = (valueAt: (row: number, column: number) => number) =>
      Uint8Array.from({ length: size * size }, (_, cell) => valueAt(...rowAndColumn(cell, size)));
    this.rising = table((row, column) => (column + row) % length);
    this.falling = table((row, column) => length + ((column - row + size) % length));
    this.cellsLeft = new Int32Array(2 * length);
    this.members = Array.from(this.cellsLeft, (_, lattice) =>
      (lattice < length ? this.rising : this.falling).map((own) => Number(own === lattice)),
    );
    this.nearest = this.members[0]!;
  }

  clear(): void {
    this.cellsLeft.fill(0);
  }

  count(cell: number, change: number): void {
    this.cellsLeft[this.rising[cell]!]! += change;
    this.cellsLeft[this.falling[cell]!]! += change;
  }

  choose(): void {
    const { cellsLeft, length } = this;
    let nearest = 0;
    let next = this.rising.length;
    for (let index = 1; index < (length === 2 ? 2 : 2 * length); index++) {
      const isNearer = cellsLeft[index]! < cellsLeft[nearest]!;
      next = Math.min(next, cellsLeft[isNearer ? nearest : index]!);
      if (isNearer) nearest = index;
    }
    this.nearest = this.members[nearest]!;
    this.bonus = latticeBonus(length, next - cellsLeft[nearest]!);
  }
}
