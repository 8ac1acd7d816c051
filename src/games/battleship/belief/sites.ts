import { berthOf, type Berth } from '../rules/fleet';
import type { Waters } from '../rules/types';

/** A placement that readings share. Their chances are summed here first, so that its cells are visited only once. */
export interface Site extends Berth {
  readonly length: number;
  /** 0, except while a belief is weighing its readings. */
  chance: number;
}

/** The sites of one board. Each is made when it is first asked for, and then serves every game. */
export class Sites {
  private static readonly known = new WeakMap<Waters, Sites>();
  /** Each cell as a berth that claims no more than itself. */
  readonly cells: Berth[] = [];
  private readonly lists = new Map<number, Site[]>();

  private constructor(private readonly waters: Waters) {
    const { size } = waters;
    for (let start = 0; start < size * size; start++)
      this.cells.push(berthOf({ size }, { start, step: 1 }, 1));
  }

  static of(waters: Waters): Sites {
    if (!Sites.known.has(waters)) Sites.known.set(waters, new Sites(waters));
    return Sites.known.get(waters)!;
  }

  /** Every way that a ship of this length can lie over a cell: across and then down. */
  through(cell: number, length: number): readonly Site[] {
    return this.lists.get(length * this.cells.length + cell) ?? this.list(cell, length);
  }

  private list(cell: number, length: number): Site[] {
    const { size } = this.waters;
    const sites: Site[] = [];
    for (const step of length > 1 ? [1, size] : [1]) {
      const along = step === 1 ? cell % size : Math.floor(cell / size);
      for (let back = Math.max(0, along + length - size); back <= Math.min(along, length - 1); back++) {
        const { placement, hull, claim } = berthOf(this.waters, { start: cell - back * step, step }, length);
        sites.push({ placement, hull, claim, length, chance: 0 });
      }
    }
    this.lists.set(length * this.cells.length + cell, sites);
    return sites;
  }
}
