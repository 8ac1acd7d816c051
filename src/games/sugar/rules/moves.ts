import { BATTLE_ACTIONS } from './battle';
import { DIRECTIONS, HEADINGS, type Jungle } from './jungle';
import { isHidden } from './scene';
import type { BattleAction, Button, Direction, SugarMove, SugarView } from './types';

const BUTTONS: readonly Button[] = ['give up', 'cheat', 'win', 'hint'];
const MOVES: readonly SugarMove[] = [...DIRECTIONS, 'wait', ...BATTLE_ACTIONS, ...BUTTONS];

/** Every word for a move. */
export const WORDS = new Map<string, SugarMove>([
  ...MOVES.map((move) => [move, move] as const),
  ['west', 'left'],
  ['east', 'right'],
  ['north', 'up'],
  ['south', 'down'],
]);

export const isDirection = (move: SugarMove): move is Direction => Object.hasOwn(HEADINGS, move);
export const isButton = (move: SugarMove): move is Button => BUTTONS.includes(move as Button);
export const isBattleAction = (move: SugarMove): move is BattleAction =>
  BATTLE_ACTIONS.includes(move as BattleAction);

export function refuse(jungle: Jungle, view: Readonly<SugarView>, move: SugarMove): string | undefined {
  if (move === 'give up' || move === 'win') return undefined;
  if (move === 'hint' || move === 'cheat')
    return isHidden(view) ? undefined : 'Sugar is right here with you.';
  if (isBattleAction(move)) return view.battle ? undefined : 'There is no battle just now.';
  if (view.battle) return 'Sugar must be won over first: feed, sing, tickle or hug.';
  if (move === 'wait') return undefined;
  if (!jungle.directions.includes(move)) return `This jungle has no "${move}" direction.`;
  const to = jungle.step(view.player, move);
  if (to === undefined) return 'That is off the edge of the jungle.';
  return view.walls.has(to) ? `The wall at ${jungle.label(to)} is impassable.` : undefined;
}
