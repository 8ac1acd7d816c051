import type { Match } from './match';
import type { Random } from './random';
import type { GameTypes } from './rules';

/** How strongly a cell is believed to matter, from 0 to 1, by its place in the game's picture. */
export type Heat = (x: number, y: number, pane: number) => number;

/** A strategy playing one game. */
export interface Searcher<G extends GameTypes = GameTypes> {
  /** The next move, which must be legal. */
  choose(): G['move'];
  /** What it believes now. Asking never changes how it plays. */
  heat?(): Heat;
  /** One short sentence on why it has just chosen this move, which is not yet played. */
  explain?(move: G['move']): string;
}

/** Starts one game. The view is live, and is all that a strategy ever learns about the board. */
export type StartSearch<G extends GameTypes = GameTypes> = {
  // A method's parameters are bivariant, which lets different games share one list.
  start(view: Readonly<G['view']>, random: Random): Searcher<G>;
}['start'];

export interface Strategy<G extends GameTypes = GameTypes> {
  /** What is typed after `--strategies`. */
  name: string;
  title?: string;
  summary?: string;
  /** Never draws a random number, so a run over every deal has no sampling error. */
  deterministic?: boolean;
  /** Its heat is the chance of what is hidden, and not just where it is going next. A race shows only such heat. */
  hasBelief?: boolean;
  /** Called once for many games: the place for tables. No game may change how a later one is played. */
  prepare(options: G['options']): StartSearch<G>;
}

/** The searcher for a match, with a random stream that only this strategy draws from. */
export function searcherFor<G extends GameTypes>(
  match: Match<G>,
  name: string,
  start: StartSearch<G>,
): Searcher<G> {
  return start(match.view, match.chance(`strategy ${name}`));
}

/** Plays one move that a strategy chose. An illegal one is a bug in the strategy. */
export function playChosen<G extends GameTypes>(
  match: Match<G>,
  move: G['move'],
  events?: G['event'][],
): void {
  const refusal = match.play(move, events);
  if (refusal !== undefined) throw new Error(`A strategy chose an illegal move. ${refusal}`);
}

export function describeStrategy({ name, summary }: Strategy): string {
  return summary === undefined ? name : `${name}: ${summary}`;
}

/** The hot loop of every benchmark, which keeps no events. */
export function playOut<G extends GameTypes>(match: Match<G>, searcher: Searcher<G>): void {
  const { view } = match;
  while (!view.outcome) playChosen(match, searcher.choose());
}

/** Heat from one weight for each cell of square panes, stored row by row. */
export function heatFromWeights(weights: ArrayLike<number>, size: number): Heat {
  const copy = Float64Array.from(weights);
  const most = copy.reduce((a, b) => Math.max(a, b), 0) || 1;
  return (x, y, pane) => (copy[(pane * size + y) * size + x] ?? 0) / most;
}
