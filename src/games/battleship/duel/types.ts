import type { EndEvent, View } from '../../../core/game/rules';
import type {
  BattleshipEvent,
  BattleshipMove,
  BattleshipOptions,
  BattleshipSecret,
  BattleshipView,
  Layout,
} from '../rules/types';

/** 0 is the player, who fires first. */
export type Side = 0 | 1;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export const OPPONENT_KINDS = ['strategy', 'bot', 'friend'] as const;

export type DuelOptions = BattleshipOptions & {
  /** The opponent's name. */
  against: string;
  opponent: (typeof OPPONENT_KINDS)[number];
  /** Whether a hit earns another shot. */
  again: boolean;
};

/** `moves` counts the player's shots, and the outcome is the player's. */
export interface DuelView extends View {
  turn: Side;
  /** Each side's search of the other's waters. An opponent is given its own, and nothing else. */
  searches: readonly [BattleshipView, BattleshipView];
  /** The player's own. Friends share a screen, so theirs stay secret. */
  fleet: Layout | null;
}

/** A shot by the side whose turn it is. A bot that faults forfeits. */
export type DuelMove = BattleshipMove | 'forfeit';

export type Shot = Extract<BattleshipEvent, { type: 'probe' }> & { side: Side };

export interface Duel {
  options: DuelOptions;
  /** Each side's own fleet. */
  board: readonly [Layout, Layout];
  /** What each side's search is looking for. */
  secret: readonly [BattleshipSecret, BattleshipSecret];
  view: DuelView;
  move: DuelMove;
  event: Shot | EndEvent;
}
