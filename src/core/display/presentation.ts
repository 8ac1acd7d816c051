import type { GameTypes, Rules, View } from '../game/rules';
import type { Controls } from './controls';
import type { Narrator } from './narrator';
import type { Painter } from './painter';
import type { Line } from './picture';

export type Cue = 'hit' | 'bump' | 'fall' | 'tip' | 'win' | 'loss';
export type Tune = 'cold' | 'warm' | 'hot' | 'homeward' | 'battle';

export interface Soundtrack<G extends GameTypes = GameTypes> {
  cue(event: G['event']): Cue | undefined;
  tune?(view: G['view']): Tune;
}

/** One board in one position, as a painter takes it. With `secret`, it shows what was hidden. */
export interface ShownBoard {
  view: View;
  secret?: unknown;
  /** Where a game has several boards: whose this is, and how it stands. */
  heading?: { title: string; aside: string };
}

/** What a game for several players adds to the screens. `name` is that of the player in seat 0. */
export interface SeatedPresentation<G extends GameTypes = GameTypes> {
  names(name: string): string[];
  /** For each seat, the board that its moves are played on. */
  boards(view: G['view'], name: string, secret?: G['secret']): ShownBoard[];
  /** A turn in one sentence. The view is that of this turn or any later one. */
  news(events: readonly G['event'][], view: G['view'], name: string): Line | undefined;
  /** How near each seat is to the `goal`, and who is ahead, in a few words. */
  standing(view: G['view'], name: string): { scores: number[]; goal: number; lead: string };
  /** Whose turn it is, while the board of the seat `front` is the large one. */
  prompt(view: G['view'], name: string, front: number): string;
}

/** Plain mode is read by programs too, so its notation never changes. The default is the dashboard. */
export type Medium = 'plain' | 'dashboard';

/** `B` is the game that is played on one board. It is `G` itself, unless there are several seats. */
export interface Presentation<G extends GameTypes = GameTypes, B extends GameTypes = G> {
  painter: Painter<B>;
  controls: Controls<B>;
  narrator: Narrator<G>;
  soundtrack?: Soundtrack<G>;
  seats?: SeatedPresentation<G>;
  /** A move as the board labels it, where the rules write it another way. */
  nameMove?(move: G['move']): string;
  /** The moves a second at which a race is good to watch. */
  pace: number;
}

/** The boards of a position: one for each seat. */
export function boardsOf(
  { seats }: Presentation,
  { view, secret }: { view: View; secret?: unknown },
  name = '',
): ShownBoard[] {
  return seats?.boards(view, name, secret) ?? [{ view, secret }];
}

/** Whether any of them shows what is hidden, which the legend must then explain. */
export const isRevealed = (boards: readonly ShownBoard[]): boolean =>
  boards.some(({ secret }) => secret !== undefined);

/** What the painter and the controls are given for one seat's board. */
export function viewFrom(presentation: Presentation, view: View, seat = 0): View {
  return boardsOf(presentation, { view })[seat]!.view;
}

/** A move as a person is told of it. */
export function moveName(presentation: Presentation, rules: Rules, move: unknown): string {
  return presentation.nameMove?.(move) ?? rules.writeMove(move);
}
