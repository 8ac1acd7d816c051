import type { JungleTables } from '../belief/jungle-tables';
import type { SugarView } from '../rules/types';

export const UNREACHABLE = -1;

/** The shortest ways from the player to every cell, around the known walls and pits. */
export class Routes {
  readonly lengths: Int32Array;
  /** For each cell, a bit for each of the player's neighbours that starts a shortest way there. */
  readonly starts: Uint8Array;
  private readonly exits: readonly number[];

  constructor({ jungle, neighbours }: JungleTables, { player, walls, pits }: Readonly<SugarView>) {
    const lengths = (this.lengths = new Int32Array(jungle.cells).fill(UNREACHABLE));
    const starts = (this.starts = new Uint8Array(jungle.cells));
    const obstacles = [...walls, ...pits];
    // Obstacles are marked as already reached, so that the search skips them. They are unmarked at the end.
    for (const cell of [player, ...obstacles]) lengths[cell] = 0;
    this.exits = jungle.neighbours(player).filter((cell) => lengths[cell] === UNREACHABLE);
    this.exits.forEach((cell, bit) => {
      lengths[cell] = 1;
      starts[cell] = 1 << bit;
    });

    const { width, counts, cells } = neighbours;
    const queue = new Int32Array(jungle.cells);
    queue.set(this.exits);
    for (let head = 0, tail = this.exits.length; head < tail; head++) {
      const cell = queue[head]!;
      const length = lengths[cell]! + 1;
      for (let way = 0; way < counts[cell]!; way++) {
        const next = cells[cell * width + way]!;
        if (lengths[next] === UNREACHABLE) {
          lengths[next] = length;
          queue[tail++] = next;
        }
        if (lengths[next] === length) starts[next]! |= starts[cell]!;
      }
    }
    for (const cell of obstacles) lengths[cell] = UNREACHABLE;
  }

  /**
   * How a step to `to` changes the length of the ways that have these starts. On a grid it is always by
   * exactly one, so one search serves every step. Waiting, or a step into a pit, changes nothing.
   */
  change(to: number, starts: number): number {
    const bit = this.exits.indexOf(to);
    return bit === -1 ? 0 : 1 - 2 * ((starts >> bit) & 1);
  }

  lengthAfter(to: number, cell: number): number {
    return this.lengths[cell]! + this.change(to, this.starts[cell]!);
  }
}
