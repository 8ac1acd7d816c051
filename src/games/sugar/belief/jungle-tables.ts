import { gaitOf, type Gait } from '../rules/gait';
import { Jungle } from '../rules/jungle';
import type { Direction, SugarOptions, SugarView } from '../rules/types';
import { Links } from './links';

/** The most bytes of distance maps to keep. */
const MAP_BUDGET = 8_000_000;
/**
 * Among walls, being caught is made to cost this many times more, a figure picked by trial. Unseen walls offer a small
 * risk on many turns, and a strategy would otherwise take too many of them.
 */
const CAUTION_AMONG_WALLS = 4;

/** A legal move of the search or the walk home, and the cell that it aims at. */
export interface Step {
  move: Direction | 'wait';
  to: number;
}

export function isObstacle({ walls, pits }: Readonly<SugarView>, cell: number): boolean {
  return walls.has(cell) || pits.has(cell);
}

/** What follows from the options alone, and so serves every game. */
export class JungleTables {
  readonly jungle: Jungle;
  readonly gait: Gait;
  readonly neighbours: Links;
  /** Where one of Sugar's steps could take him. */
  readonly reach: Links;
  readonly hasObstacles: boolean;
  /** The cost of being caught, in guesses. It forfeits the bonus at camp, which is worth one guess for each cell. */
  readonly caughtCost: number;
  /** The cost of having to find Sugar again, in guesses: about what a good search takes. */
  readonly restartCost: number;
  /** Four coordinates for each cell. */
  readonly coordinates: Uint8Array;
  private readonly maps = new Map<number, Uint8Array>();

  constructor(readonly options: SugarOptions) {
    const jungle = (this.jungle = new Jungle(options));
    this.gait = gaitOf(options, jungle);
    this.neighbours = new Links(jungle.cells, (cell) => jungle.neighbours(cell));
    this.reach = new Links(jungle.cells, (cell) => this.gait.reach(cell));
    this.hasObstacles = options.walls + options.pitfalls > 0;
    this.caughtCost = jungle.cells * (options.walls > 0 ? CAUTION_AMONG_WALLS : 1);
    this.restartCost = jungle.cells / 4;
    this.coordinates = new Uint8Array(4 * jungle.cells).map((_, at) => jungle.coordinate(at >> 2, at & 3));
  }

  /** The distance from `origin` to every cell, ignoring walls. */
  distancesFrom(origin: number): Readonly<Uint8Array> {
    let map = this.maps.get(origin);
    if (!map) {
      if (this.maps.size * this.jungle.cells > MAP_BUDGET) this.maps.clear();
      this.maps.set(origin, (map = this.measureFrom(origin)));
    }
    return map;
  }

  /** The moves that are open to the player, with waiting last. */
  legalSteps({ player, walls }: Readonly<SugarView>): Step[] {
    const steps: Step[] = [];
    for (const move of this.jungle.directions) {
      const to = this.jungle.step(player, move);
      if (to !== undefined && !walls.has(to)) steps.push({ move, to });
    }
    return [...steps, { move: 'wait', to: player }];
  }

  /**
   * Builds the map one axis at a time. Each axis copies the block filled so far, and adds the distance along that axis.
   */
  private measureFrom(origin: number): Uint8Array {
    const map = new Uint8Array(this.jungle.cells);
    let block = 1;
    this.jungle.extents.forEach((extent, axis) => {
      for (let place = extent - 1; place >= 0; place--) {
        const along = Math.abs(place - this.jungle.coordinate(origin, axis));
        for (let cell = 0; cell < block; cell++) map[place * block + cell] = map[cell]! + along;
      }
      block *= extent;
    });
    return map;
  }
}
