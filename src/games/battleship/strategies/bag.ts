import type { Random } from '../../../core/game/random';

/** Draws cells at random, discarding those that turn out to be of no more use. */
export class Bag {
  private readonly cells: number[];
  private lastDrawn = 0;

  /** A cell is spent once its entry in `spent` is not 0. */
  constructor(
    cells: readonly number[],
    private readonly spent: ArrayLike<number>,
  ) {
    this.cells = cells.slice();
  }

  /** Uniform over the cells that are not spent, of which there must be one. */
  draw(random: Random): number {
    const { cells, spent } = this;
    // The last cell drawn has nearly always been probed since, and dropping it now saves drawing it again.
    if (spent[cells[this.lastDrawn]!]) this.discard(this.lastDrawn);
    for (;;) {
      this.lastDrawn = random.below(cells.length);
      const cell = cells[this.lastDrawn]!;
      if (!spent[cell]) return cell;
      this.discard(this.lastDrawn);
    }
  }

  private discard(index: number): void {
    this.cells[index] = this.cells[this.cells.length - 1]!;
    this.cells.pop();
  }
}
