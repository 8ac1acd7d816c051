import { chanceOf } from '../../core/game/random';
import { battleshipRules } from './rules';
import { cellsOf } from './rules/fleet';
import { cellName } from './rules/names';
import type { BattleshipOptions, Layout } from './rules/types';

/** Endless layouts: the ones that a benchmark with this seed plays, in its order. */
export function* freshLayouts(options: BattleshipOptions, seed: string): Generator<Layout, never> {
  const rules = battleshipRules(options);
  for (let gameNumber = 1; ; gameNumber++) yield rules.deal(chanceOf(seed, gameNumber)('deal'));
}

/** A game as a line of the assignment's input file. */
export function inputLine({ size, fleet }: BattleshipOptions, layout: Layout): string {
  return layout
    .flatMap((placement, ship) => cellsOf(placement, fleet[ship]!))
    .map((cell) => cellName(cell, size))
    .join('');
}
