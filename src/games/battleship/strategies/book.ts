import type { Answers } from '../belief/belief';
import { MISS, type BattleshipOptions } from '../rules/types';
import table from './book.json';

/**
 * Routes for the assignment's board. `node scripts/opening` finds them by seeded simulated annealing, for the lowest
 * mean over all layouts. It needs a build, and takes about ten minutes.
 */
interface Table {
  /**
   * A lattice that every submarine crosses, in the order to probe it while both ships are hidden. Its 208 cells begin
   * with widely spaced diagonals, which suit either ship.
   */
  opening: number[];
  /** For each probe of the opening, the cells that catch every carrier if that probe hits the submarine. */
  carrierHunts: number[][];
}

const BOARD = 25;
const CARRIER = 5;
const SUBMARINE = 3;

export class Book {
  private readonly table: Table = table;

  private constructor(private readonly carrier: number) {}

  static for({ size, fleet, apart }: BattleshipOptions): Book | undefined {
    const applies =
      !apart && size === BOARD && fleet.length === 2 && fleet.includes(CARRIER) && fleet.includes(SUBMARINE);
    return applies ? new Book(fleet.indexOf(CARRIER)) : undefined;
  }

  /** The opening's remaining probes, if every one so far was the opening's and missed. */
  restOfOpening(view: Answers): readonly number[] | undefined {
    const turn = this.missesInOpening(view);
    return turn === view.probes.length ? this.table.opening.slice(turn) : undefined;
  }

  /** The cells among which to hunt the second ship, if the opening hit the first. */
  route(view: Answers): readonly number[] | undefined {
    const { opening, carrierHunts } = this.table;
    const turn = this.missesInOpening(view);
    if (view.probes[turn] !== opening[turn]) return undefined;
    return view.hits[this.carrier] ? opening : carrierHunts[turn];
  }

  private missesInOpening({ probes, marks }: Answers): number {
    const { opening } = this.table;
    let turn = 0;
    while (turn < probes.length && probes[turn] === opening[turn] && marks[probes[turn]!] === MISS) turn++;
    return turn;
  }
}
