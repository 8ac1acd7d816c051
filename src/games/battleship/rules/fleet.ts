import type { Random } from '../../../core/random';
import { MISS } from './types';
import type { BattleshipOptions, Layout, Placement } from './types';

/** Every way to lay a ship of this length on an empty board. */
export function placementsOf(size: number, length: number): Placement[] {
  const placements: Placement[] = [];
  for (let start = 0; start < size * size; start++) {
    if ((start % size) + length <= size) placements.push({ start, step: 1 });
    if (Math.floor(start / size) + length <= size) placements.push({ start, step: size });
  }
  return placements;
}

export function cellsOf({ start, step }: Placement, length: number): number[] {
  const cells: number[] = [];
  for (let index = 0; index < length; index++) cells.push(start + index * step);
  return cells;
}

export function covers({ start, step }: Placement, length: number, cell: number): boolean {
  // Unsigned, so that one comparison rejects cells on both sides: this runs on every probe.
  const offset = (cell - start) >>> 0;
  return offset < length * step && offset % step === 0;
}

export function overlap(one: Placement, length: number, other: Placement, otherLength: number): boolean {
  for (let index = 0; index < length; index++) {
    if (covers(other, otherLength, one.start + index * one.step)) return true;
  }
  return false;
}

/** The ship that lies on a cell, or MISS. */
export function shipAt(fleet: readonly number[], layout: Layout, cell: number): number {
  for (let ship = 0; ship < layout.length; ship++) if (covers(layout[ship]!, fleet[ship]!, cell)) return ship;
  return MISS;
}

/** Whether a placement for the next ship of the fleet shares a cell with the ships already laid. */
export function collides(fleet: readonly number[], laid: Layout, next: Placement): boolean {
  return laid.some((placement, ship) => overlap(next, fleet[laid.length]!, placement, fleet[ship]!));
}

/** Lays out a fleet, given a way to choose among each ship's placements. */
export class Dealer {
  readonly placements: readonly (readonly Placement[])[];

  constructor(private readonly options: Pick<BattleshipOptions, 'size' | 'fleet'>) {
    this.placements = options.fleet.map((length) => placementsOf(options.size, length));
  }

  /** Goes on from any ships that are laid already. Undefined if two of the ships overlap. */
  lay(choose: (choices: number) => number, laid: Layout = []): Layout | undefined {
    const layout = [...laid];
    while (layout.length < this.placements.length) {
      const choices = this.placements[layout.length]!;
      const placement = choices[choose(choices.length)]!;
      if (collides(this.options.fleet, layout, placement)) return undefined;
      layout.push(placement);
    }
    return layout;
  }

  /** Drawing the whole layout again after an overlap keeps the deal uniform. */
  deal(random: Random): Layout {
    for (;;) {
      const layout = this.lay((choices) => random.below(choices));
      if (layout) return layout;
    }
  }
}
