// Where hits are unnamed, the ships cannot be taken one at a time. A reading says which ships lie on the hits, and
// how. Each is built by giving a ship to each sinking, and then to each hit that is still uncovered.
import { cellsAround, cellsOf, clash, covers } from '../rules/fleet';
import { MISS, type BattleshipOptions, type Placement } from '../rules/types';
import type { Answers } from './belief';

/** A reading is a linked list: the ship that was laid last, and the reading before that. `NO_SHIP` ends the list. */
export interface Reading {
  readonly earlier: Reading | undefined;
  readonly ship: number;
  readonly placement: Placement;
  /** A bit for each ship that it has laid. */
  readonly laid: number;
  /** How likely it is: in proportion to the room that it leaves for the other ships, each taken on its own. */
  weight: number;
}

export interface Readings {
  list: Reading[];
  /** Whether the list has every reading. Otherwise it is a fair sample of them. */
  isWhole: boolean;
}

/**
 * The most readings to keep. A tidy search has a few dozen, but scattered hits can have millions, and then a sample is
 * kept. The larger limit is tried if no reading of the first sample works out.
 */
const WIDTHS = [1500, 12_000];

const NO_SHIP: Reading = {
  earlier: undefined,
  ship: -1,
  placement: { start: 0, step: 1 },
  laid: 0,
  weight: 1,
};

/** Samples up to `width` readings. They are picked at even steps of total weight, which needs no random number. */
function thinned(readings: readonly Reading[], width: number): Reading[] {
  const spacing = readings.reduce((sum, { weight }) => sum + weight, 0) / width;
  let passed = spacing / 2;
  return readings.filter((reading) => {
    passed += reading.weight;
    const shares = Math.floor(passed / spacing);
    passed -= shares * spacing;
    reading.weight = shares * spacing;
    return shares > 0;
  });
}

export class Reader {
  /** `room` gives the number of places that a ship has in open water. */
  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
    private readonly room: (ship: number) => number,
  ) {}

  /** The list is empty only if a sample was needed, and every reading in it came to a dead end. */
  read(): Readings {
    let readings: Readings = { list: [], isWhole: false };
    for (const width of WIDTHS) if (readings.list.length === 0) readings = this.readWithin(width);
    return readings;
  }

  /** Where a sunk ship can lie: over the probe that sank it, and otherwise only on cells that were hit before that. */
  wreckPlacements(ship: number): Placement[] {
    const { probes, sunkAt } = this.view;
    const [length, sinking] = [this.options.fleet[ship]!, sunkAt[ship]!];
    const turn = probes.indexOf(sinking);
    return this.through(sinking, length, true).filter((placement) =>
      cellsOf(placement, length).every((cell) => probes.indexOf(cell) <= turn),
    );
  }

  /**
   * The placements through a hit that avoid every miss. A sunk ship lies only on hits; one afloat has a cell unprobed.
   */
  through(hit: number, length: number, isSunk: boolean): Placement[] {
    const { size, apart } = this.options;
    const { marks } = this.view;
    const found: Placement[] = [];
    for (const step of length > 1 ? [1, size] : [1]) {
      const along = step === 1 ? hit % size : Math.floor(hit / size);
      for (let back = Math.max(0, along + length - size); back <= Math.min(along, length - 1); back++) {
        const placement = { start: hit - back * step, step };
        let [hits, misses] = [0, 0];
        for (let index = 0; index < length; index++) {
          const mark = marks[placement.start + index * step]!;
          if (mark > 0) hits++;
          else if (mark === MISS) misses++;
        }
        if (misses === 0 && (hits === length) === isSunk && !(apart && this.touchesHit(placement, length)))
          found.push(placement);
      }
    }
    return found;
  }

  private touchesHit(placement: Placement, length: number): boolean {
    return cellsOf(placement, length).some((cell) =>
      cellsAround(this.options.size, cell).some(
        (near) => this.view.marks[near]! > 0 && !covers(placement, length, near),
      ),
    );
  }

  private readWithin(width: number): Readings {
    const { fleet } = this.options;
    const { marks, probes, sunkAt } = this.view;
    let [list, isWhole] = [[{ ...NO_SHIP }], true];
    const advance = (extend: (reading: Reading, into: Reading[]) => void) => {
      const next: Reading[] = [];
      for (const reading of list) extend(reading, next);
      isWhole &&= next.length <= width;
      list = next.length > width ? thinned(next, width) : next;
    };

    fleet.forEach((_, ship) => {
      const placements = sunkAt[ship]! >= 0 && this.wreckPlacements(ship);
      if (placements) advance((reading, into) => this.lay(reading, ship, placements, 1, into));
    });
    for (const hit of inClusters(
      probes.filter((cell) => marks[cell]! > 0),
      this.options.size,
    )) {
      const byLength: Placement[][] = [];
      advance((reading, into) => {
        if (this.covers(reading, hit)) return void into.push(reading);
        fleet.forEach((length, ship) => {
          // Ships of one length are alike, so the first stands for them all.
          const alike = this.unlaidLike(reading, ship);
          if (alike === 0) return;
          this.lay(
            reading,
            ship,
            (byLength[length] ??= this.through(hit, length, false)),
            alike / Math.max(1, this.room(ship)),
            into,
          );
        });
      });
    }
    const hasRoom = (reading: Reading) =>
      fleet.every((_, ship) => reading.laid & (1 << ship) || this.room(ship) > 0);
    return { list: list.filter(hasRoom), isWhole };
  }

  /** How many ships of this one's length a reading has not laid, or 0 unless this is the first of them. */
  private unlaidLike({ laid }: Reading, ship: number): number {
    const { fleet } = this.options;
    let alike = 0;
    for (let other = 0; other < fleet.length; other++) {
      if (fleet[other] !== fleet[ship] || laid & (1 << other)) continue;
      if (alike++ === 0 && other !== ship) return 0;
    }
    return alike;
  }

  private lay(
    earlier: Reading,
    ship: number,
    placements: readonly Placement[],
    odds: number,
    into: Reading[],
  ): void {
    const { options } = this;
    for (const placement of placements) {
      let other: Reading = earlier;
      while (
        other.earlier &&
        !clash(options, placement, options.fleet[ship]!, other.placement, options.fleet[other.ship]!)
      )
        other = other.earlier;
      if (!other.earlier)
        into.push({
          earlier,
          ship,
          placement,
          laid: earlier.laid | (1 << ship),
          weight: earlier.weight * odds,
        });
    }
  }

  private covers(reading: Reading, cell: number): boolean {
    for (let link = reading; link.earlier; link = link.earlier)
      if (covers(link.placement, this.options.fleet[link.ship]!, cell)) return true;
    return false;
  }
}

/**
 * Orders the hits so that each is followed by the nearest one that remains. One cluster is then read to its end, and
 * its wrong readings dropped, before the next cluster multiplies them.
 */
function inClusters(hits: number[], size: number): number[] {
  const gap = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) + Math.abs(((a / size) | 0) - ((b / size) | 0));
  for (let done = 1; done < hits.length; done++) {
    let nearest = done;
    for (let at = done + 1; at < hits.length; at++)
      if (gap(hits[done - 1]!, hits[at]!) < gap(hits[done - 1]!, hits[nearest]!)) nearest = at;
    [hits[done], hits[nearest]] = [hits[nearest]!, hits[done]!];
  }
  return hits;
}
