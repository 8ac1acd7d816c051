import type { EndEvent, View } from '../../../core/game/rules';
import type {
  BattleshipMove,
  BattleshipOptions,
  BattleshipSecret,
  BattleshipView,
  Layout,
  Probe,
} from '../rules/types';

/** 0 is the player. */
export type Side = 0 | 1;

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** A `friend` shares the keyboard, and a `remote` one is on another machine. */
export const OPPONENT_KINDS = ['strategy', 'bot', 'friend', 'remote'] as const;

export type DuelOptions = BattleshipOptions & {
  /** The opponent's name. */
  against: string;
  opponent: (typeof OPPONENT_KINDS)[number];
  /** Whether a hit earns another shot. */
  again: boolean;
  /** Whether a turn is one shot for each ship that the firing side has afloat. */
  salvo?: boolean;
  /** Whether the opponent fires first. */
  second?: boolean;
};

/** `moves` counts the player's shots, and the outcome is the player's. */
export interface DuelView extends View {
  turn: Side;
  /** How many shots this turn has, and how many of them have been fired. Only a salvo has more than one. */
  volley: { readonly size: number; readonly fired: number };
  /** For each side, how many shots it had fired before its latest turn. */
  volleyStarts: readonly number[];
  /** Each side's search of the other's waters. An opponent is given its own, and nothing else. */
  searches: readonly [BattleshipView, BattleshipView];
  /** The player's own. Friends share a screen, so theirs stay secret. */
  fleet: Layout | null;
}

/** The opponent `forfeit`s by a bot's fault or by a lie. One on another machine may `concede`, in turn or not. */
export type Withdrawal = 'forfeit' | 'concede';

export const isWithdrawal = (move: unknown): move is Withdrawal => move === 'forfeit' || move === 'concede';

/** A shot is by the side whose turn it is. */
export type DuelMove = BattleshipMove | Withdrawal;

export type Shot = Probe & { side: Side };

export interface Duel {
  options: DuelOptions;
  /** Each side's own fleet. One on another machine is null until it has been shown, and found true. */
  board: readonly [Layout, Layout | null];
  /** What each side's search is looking for. */
  secret: readonly [BattleshipSecret | undefined, BattleshipSecret];
  view: DuelView;
  move: DuelMove;
  event: Shot | EndEvent;
}
