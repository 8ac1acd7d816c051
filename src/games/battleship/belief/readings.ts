// Where hits are unnamed, the ships cannot be taken one at a time. A reading says which ships lie on the hits, and
// how. Each is built by giving a ship to each sinking, and then to each hit that is still uncovered.
import { cellsOf, clash, covers } from '../rules/fleet';
import { MISS, type BattleshipOptions, type Placement } from '../rules/types';
import type { Answers } from './belief';

/** A reading is a linked list: the ship that was laid last, and the reading before that. `NO_SHIP` ends the list. */
export interface Reading {
  readonly earlier: Reading | undefined;
  readonly ship: number;
  readonly placement: Placement;
  /** A bit for each ship that it has laid. */
  readonly laid: number;
  /** How many like ships it could have been, if it is afloat. A sunk ship is named, and has 0. */
  readonly alike: number;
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
  alike: 0,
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
  /** For each sunk ship, its placements. No later answer changes them. */
  private readonly wrecks: (Placement[] | undefined)[] = [];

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

  /** The same as reading again, given every reading from before these misses, and far quicker. */
  afterMisses({ list }: Readings, misses: readonly number[]): Readings {
    const kept = list.filter(
      (reading) => !misses.some((miss) => this.covers(reading, miss)) && this.hasRoom(reading),
    );
    for (const reading of kept) reading.weight = this.weightOf(reading);
    return { list: kept, isWhole: true };
  }

  /** Where a sunk ship can lie: over the probe that sank it, and otherwise only on cells that were hit before that. */
  wreckPlacements(ship: number): Placement[] {
    const { probes, sunkAt } = this.view;
    const [length, sinking] = [this.options.fleet[ship]!, sunkAt[ship]!];
    return (this.wrecks[ship] ??= this.through(sinking, length, true).filter((placement) =>
      cellsOf(placement, length).every((cell) => probes.indexOf(cell) <= probes.indexOf(sinking)),
    ));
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
        let hits = 0;
        let misses = 0;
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

  private touchesHit({ start, step }: Placement, length: number): boolean {
    const { size } = this.options;
    const last = start + (length - 1) * step;
    const [left, right, top, bottom] = [start % size, last % size, (start / size) | 0, (last / size) | 0];
    for (let row = Math.max(0, top - 1); row <= Math.min(size - 1, bottom + 1); row++) {
      for (let column = Math.max(0, left - 1); column <= Math.min(size - 1, right + 1); column++) {
        const isOwn = row >= top && row <= bottom && column >= left && column <= right;
        if (!isOwn && this.view.marks[row * size + column]! > 0) return true;
      }
    }
    return false;
  }

  private readWithin(width: number): Readings {
    const { fleet, size } = this.options;
    const { marks, probes, sunkAt } = this.view;
    let list: Reading[] = [{ ...NO_SHIP }];
    let isWhole = true;
    const keep = (next: Reading[]) => {
      isWhole &&= next.length <= width;
      list = next.length > width ? thinned(next, width) : next;
    };

    for (let ship = 0; ship < fleet.length; ship++) {
      if (sunkAt[ship]! < 0) continue;
      const next: Reading[] = [];
      for (const reading of list) this.lay(reading, ship, this.wreckPlacements(ship), 0, next);
      keep(next);
    }
    const open = probes.filter(
      (cell) => marks[cell]! > 0 && !list.every((reading) => this.covers(reading, cell)),
    );
    for (const hit of inClusters(open, size)) {
      const next: Reading[] = [];
      const byLength: Placement[][] = [];
      for (const reading of list) {
        if (this.covers(reading, hit)) next.push(reading);
        else {
          for (let ship = 0; ship < fleet.length; ship++) {
            // Ships of one length are alike, so the first stands for them all.
            const alike = this.unlaidLike(reading, ship);
            if (alike > 0)
              this.lay(
                reading,
                ship,
                (byLength[fleet[ship]!] ??= this.through(hit, fleet[ship]!, false)),
                alike,
                next,
              );
          }
        }
      }
      keep(next);
    }
    return { list: list.filter((reading) => this.hasRoom(reading)), isWhole };
  }

  /** Whether each ship that it has not laid still fits somewhere. */
  private hasRoom({ laid }: Reading): boolean {
    for (let ship = 0; ship < this.options.fleet.length; ship++)
      if (!(laid & (1 << ship)) && this.room(ship) === 0) return false;
    return true;
  }

  /** What laying a ship multiplies a reading's weight by. */
  private oddsOf(ship: number, alike: number): number {
    return alike === 0 ? 1 : alike / Math.max(1, this.room(ship));
  }

  /** In the order in which `lay` multiplies, so that the two agree to the last bit. */
  private weightOf({ earlier, ship, alike }: Reading): number {
    return earlier ? this.weightOf(earlier) * this.oddsOf(ship, alike) : 1;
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
    alike: number,
    into: Reading[],
  ): void {
    const { options } = this;
    const weight = earlier.weight * this.oddsOf(ship, alike);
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
          alike,
          weight,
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
