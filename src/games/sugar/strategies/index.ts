import type { Strategy } from '../../../core/strategy';
import { REMEDIES } from '../battle';
import { Jungle } from '../jungle';
import type { Sugar, SugarMove, SugarOptions, SugarView } from '../types';

/** Toward camp with Sugar, else toward the nearest cell not yet searched. */
export function plainMove(options: SugarOptions, view: Readonly<SugarView>): SugarMove {
  if (view.battle) return REMEDIES[view.battle.tell[0]!];
  const jungle = new Jungle(options);
  const isOpen = (cell: number) => !view.walls.has(cell) && !view.pits.has(cell);
  const goal = view.carrying ? view.camp : view.searched.findIndex((was, cell) => !was && isOpen(cell));
  const steps = jungle.stepsFrom(goal < 0 ? view.camp : goal, isOpen);
  const isGood = (to: number | undefined) =>
    to !== undefined &&
    steps[to] === steps[view.player]! - 1 &&
    isOpen(to) &&
    view.predators.every((cell) => jungle.distance(cell, to) > 1);
  return jungle.directions.find((direction) => isGood(jungle.step(view.player, direction))) ?? 'wait';
}

export const strategies: Strategy<Sugar>[] = ['tracker', 'patrol', 'random'].map((name) => ({
  name,
  title: name,
  summary: 'toward a cell not yet searched',
  prepare: (options) => (view) => ({
    choose: () => plainMove(options, view),
    explain: () => 'Toward a cell not yet searched.',
  }),
}));
