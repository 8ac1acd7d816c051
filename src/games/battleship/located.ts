import { cellsOf, collides, placementsOf } from './fleet';
import { UNPROBED } from './types';
import type { BattleshipOptions, BattleshipView, Layout, Placement } from './types';

/** Up to `limit` layouts that agree with every answer in the view. */
export function layoutsFitting(options: BattleshipOptions, view: BattleshipView, limit: number): Layout[] {
  const { size, fleet } = options;
  const choices = fleet.map((length, ship) =>
    placementsOf(size, length).filter((placement) => {
      const marks = cellsOf(placement, length).map((cell) => view.marks[cell]);
      const own = marks.filter((mark) => mark === ship + 1).length;
      return own === view.hits[ship] && marks.every((mark) => mark === UNPROBED || mark === ship + 1);
    }),
  );
  const found: Layout[] = [];
  const extend = (laid: Placement[]): void => {
    if (laid.length === fleet.length) return void found.push(laid);
    for (const next of choices[laid.length]!) {
      if (found.length < limit && !collides(fleet, laid, next)) extend([...laid, next]);
    }
  };
  extend([]);
  return found;
}
