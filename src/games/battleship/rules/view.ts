// A view follows from the answers alone, so it can be kept by someone who has never seen the fleet.
import { copyCollections, type EndEvent } from '../../../core/game/rules';
import { isSunk } from './fleet';
import {
  MISS,
  UNNAMED,
  type BattleshipEvent,
  type BattleshipOptions,
  type BattleshipView,
  type Probe,
  type Waters,
} from './types';

export function firstView({ size, fleet }: Waters): BattleshipView {
  return {
    moves: 0,
    outcome: null,
    marks: new Int8Array(size * size),
    probes: [],
    hits: fleet.map(() => 0),
    sunkAt: fleet.map(() => -1),
  };
}

/** The rules' `apply`. */
export function applierFor({
  fleet,
}: Waters): (state: { view: BattleshipView }, event: BattleshipEvent) => void {
  /** Kept out of `apply`, which runs on every probe and is inlined only while it is short. */
  function countHit({ hits, sunkAt }: BattleshipView, cell: number, named: number, sank?: number): void {
    const ship = sank ?? named;
    if (ship === UNNAMED) return;
    hits[ship] = named === UNNAMED ? fleet[ship]! : hits[ship]! + 1;
    if (hits[ship] === fleet[ship]) sunkAt[ship] = cell;
  }

  return function apply({ view }, event) {
    if (event.type === 'end') {
      view.outcome = event.outcome;
      return;
    }
    view.moves++;
    view.probes.push(event.cell);
    view.marks[event.cell] = event.ship === MISS ? MISS : event.ship + 1;
    if (event.ship !== MISS) countHit(view, event.cell, event.ship, event.sank);
  };
}

/** A copy of the view, with more answers. */
export function viewAfter(waters: Waters, before: BattleshipView, ...probes: Probe[]): BattleshipView {
  const [view, apply] = [copyCollections(before), applierFor(waters)];
  for (const probe of probes) apply({ view }, probe);
  return view;
}

/** The answers that make up a view, in order. */
export function answersIn({ probes, marks, sunkAt }: BattleshipView): Probe[] {
  return probes.map((cell) => {
    const [ship, sank] = [marks[cell] === MISS ? MISS : marks[cell]! - 1, sunkAt.indexOf(cell)];
    return { type: 'probe', cell, ship, ...(ship === UNNAMED && sank >= 0 && { sank }) };
  });
}

export function shipsAfloat(waters: Waters, view: BattleshipView): number {
  return waters.fleet.filter((_, ship) => !isSunk(waters, view, ship)).length;
}

export function winOf({ size, until }: BattleshipOptions, { moves }: BattleshipView): EndEvent {
  const points = Math.round((1000 * (size * size - moves)) / (size * size));
  return { type: 'end', outcome: { won: true, ending: until, points } };
}

export const surrender = (): EndEvent => ({
  type: 'end',
  outcome: { won: false, ending: 'gave up', points: 0 },
});
