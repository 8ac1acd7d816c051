// The library. Everything exported here stays stable, so it is kept small, and none of it loads blessed.
import { Benchmark, DEFAULT_GAMES } from './arena/benchmark';
import { Deals } from './arena/benchmark/deals';
import type { Setup, Game as WholeGame } from './core/game';
import { rosterOf } from './core/game/lineup';
import { startMatch } from './core/game/match';
import { optionText, parseInteger } from './core/game/options';
import { chanceOf, freshSeed } from './core/game/random';
import type { GameTypes } from './core/game/rules';
import { resolveOptions, setUpUnattended } from './core/game/setup';
import type { Strategy } from './core/game/strategy';
import { LIMITS } from './core/limits';
import { pickByName } from './core/text';
import { findGame } from './games';
import { battleship as wholeBattleship } from './games/battleship';
import type { Battleship } from './games/battleship/rules/types';
import { rescue as wholeRescue } from './games/rescue';
import type { Rescue } from './games/rescue/rules/types';
import { sugar as wholeSugar } from './games/sugar';
import type { Sugar } from './games/sugar/rules/types';
import { systemClock } from './node/clock';
import { builtIns } from './play/contender/built-in';
import type { BenchmarkReport } from './stats/report';

export type { BenchmarkReport, ContenderReport } from './stats/report';
export type { Random } from './core/game/random';
export type { Outcome } from './core/game/rules';
export type { Searcher, Strategy } from './core/game/strategy';
export { BattleshipSearch } from './games/battleship/search';
export type { SearchResult, ShipCells } from './games/battleship/search';
export type { Layout, Placement } from './games/battleship/rules/types';
export type { Battleship, Rescue, Sugar };

export type Game<G extends GameTypes> = Pick<
  WholeGame<G>,
  'name' | 'title' | 'presets' | 'strategies' | 'extraStrategies'
>;

export const rescue: Game<Rescue> = wholeRescue;
export const battleship: Game<Battleship> = wholeBattleship;
export const sugar: Game<Sugar> = wholeSugar;

export interface GameChoice<G extends GameTypes> {
  /** By default, the one that `gridseek bench` uses. */
  preset?: string;
  /** Laid over the preset. */
  options?: Partial<G['options']>;
  seed?: string;
}

function setupFor<G extends GameTypes>({ name }: Game<G>, { preset, options = {} }: GameChoice<G>): Setup<G> {
  const game = findGame(name) as WholeGame<G>;
  const keys = game.optionSpecs.map(({ key }) => ({ name: key }));
  const typed = Object.entries(options as GameTypes['options']).map(([key, value]): [string, string] => [
    pickByName('option', key, keys).name,
    optionText(value),
  ]);
  return setUpUnattended(
    game,
    resolveOptions(game, preset ?? game.defaultPreset.bench, Object.fromEntries(typed)),
  );
}

/** One game. `view` is live; `play` returns the reason if the move is not legal. */
export function newMatch<G extends GameTypes>(
  game: Game<G>,
  choice: GameChoice<G> = {},
): { view: Readonly<G['view']>; play(move: G['move']): string | undefined } {
  const match = startMatch(setupFor(game, choice).rules, chanceOf(choice.seed ?? freshSeed(), 1));
  return { view: match.view, play: (move) => match.play(move) };
}

/** What `gridseek bench --format json` prints, for built-in strategies by name and for your own. */
export async function benchmark<G extends GameTypes>(
  game: Game<G>,
  choice: GameChoice<G> & { strategies?: readonly (string | Strategy<G>)[]; games?: number } = {},
): Promise<BenchmarkReport> {
  const strategies = (choice.strategies ?? game.strategies).map((entry) =>
    typeof entry === 'string' ? pickByName('strategy', entry, rosterOf(game)) : entry,
  );
  if (strategies.length === 0) throw new RangeError('A benchmark needs at least one strategy.');
  const games = parseInteger('games', String(choice.games ?? DEFAULT_GAMES), 1, LIMITS.games);
  const deals = new Deals(setupFor(game, choice), choice.seed ?? freshSeed(), { kind: 'seeded', games });
  const run = new Benchmark({
    deals,
    contenders: builtIns(strategies, deals.setup),
    runOn: { clock: systemClock },
  });
  await run.run();
  return run.report();
}
