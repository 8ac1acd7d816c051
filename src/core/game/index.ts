import * as v from 'valibot';
import type { Medium, Presentation } from '../display/presentation';
import { UsageError } from '../errors';
import type { Coach, Judge } from './coach';
import type { Options, OptionSpec, Preset, Question } from './options';
import type { Chance } from './random';
import type { GameTypes, Rules, State } from './rules';
import type { Heat, Strategy } from './strategy';

/** How a game's wins enter the score tables. */
export interface Ranking<G extends GameTypes = GameTypes> {
  /** Games with equal results here share a table. */
  tableOptions(options: G['options']): Options;
  /** Why this game cannot be ranked, by the game's own rules. */
  objection?(options: G['options'], view: G['view']): string | undefined;
  /** Between equal points, the lower wins. */
  tieBreak(state: State<G>): number;
  /** Whether the player had help, which bars the table of the fastest. */
  wasHelped?(view: G['view']): boolean;
  /** With nothing to study before the first move, the clock waits for it. */
  clockWaits?: boolean;
  /** Whether the time that counts ends at this event, before the game does. */
  stopsClock?(event: G['event']): boolean;
}

/** The game's lines of the bot protocol. It sees only what a player may know. */
export interface Protocol<G extends GameTypes = GameTypes> {
  /** What a reply should look like, for the message about one that does not. */
  expected: string;
  intro(view: G['view']): string[];
  report(events: readonly G['event'][], view: G['view']): string[];
  /** Whether a bot may make this move at all. */
  allows(move: G['move']): boolean;
  /** Why a reply that looks like a move is none, where the game can tell. */
  misread?(reply: string): string | undefined;
  /** Advice on mistakes that show in how a bot played, and in its last reply if that was refused. */
  diagnose?(view: G['view'], refused?: G['move']): string[];
}

/** The shapes that a recording's board and events must have. */
export interface Schemas<G extends GameTypes = GameTypes> {
  board: v.GenericSchema<unknown, G['board']>;
  event: v.GenericSchema<unknown, G['event']>;
}

/** What a game against an opponent adds. It enters the player's record, and no score table. */
export interface Seats<G extends GameTypes = GameTypes> {
  /** The game that is played from each seat. */
  solo(options: G['options']): Setup;
  /** The coach of that game, for one seat. It follows the view that the seats share. */
  judge(options: G['options'], view: G['view'], seat: number, medium?: Medium): Judge;
  /** The board of the game that is played from the first seat. Null if it was never shown. */
  searched(board: G['board']): unknown;
  /** How many of the seats, from the first, people played at this keyboard. */
  people(options: G['options']): number;
  /** The name under which the record keeps wins and losses. */
  opponent(options: G['options']): string;
  /** Whether the seed dealt this board, apart from what people laid out by hand. */
  isDealt(options: G['options'], board: G['board'], chance: Chance): boolean;
  /** What the opponent believed in a position, for a replay. */
  belief(options: G['options'], chance: Chance): { heatAt(view: G['view']): Heat | undefined };
}

/** All that it takes to decide a game's options. */
export interface Rulebook<O extends Options = Options> {
  title: string;
  optionSpecs: readonly OptionSpec[];
  presets: readonly Preset<O>[];
  /** Checks the options against each other and fills in what they imply. Throws a UsageError. */
  checkOptions(options: O): O;
}

/** Everything that the rest of the program knows about a game. */
export interface Game<G extends GameTypes = GameTypes> extends Rulebook<G['options']> {
  name: string;
  /** Set for another way to play the game of that name. Recordings and the record hold it. */
  mode?: string;
  tagline: string;
  /** What `view.moves` counts. */
  unit: { one: string; many: string };
  /** Raised when the same seed and moves would no longer give the same events. */
  rulesVersion: number;
  /** The preset for `play`, for `play --plain`, for `bench` and for the menu, which by default uses that of `play`. */
  defaultPreset: { dashboard: string; plain: string; bench: string; menu?: string };
  /** Options in few words, where the nearest preset and the differences from it would not do. */
  describe?(options: G['options']): string;
  question?(options: G['options']): Question | undefined;
  rules(options: G['options']): Rules<G>;
  /** The version of the format that its recordings need, where the usual one will not do. */
  recordingVersion?(options: G['options']): number | undefined;

  strategies: readonly Strategy<G>[];
  /** The best of them, which plays the demonstrations. */
  champion?: string;
  /** Those that enter a contest only by name. */
  extraStrategies?: readonly Strategy<G>[];
  /** Why strategies cannot be measured on these options, though a person may play them. */
  unmeasurable?(options: G['options']): string | undefined;
  coach?: Coach<G>;
  ranking: Ranking<G>;
  seats?: Seats<G>;
  /** How many times likelier this game is for a player who knew its secrets. Missing where luck can explain any game. */
  oddsOfKnowing?(options: G['options'], state: State<G>): number;

  /** Whether a game does not start before the player has been asked for a name. */
  asksName: boolean;
  /** Whether plain mode draws the board after every move, and not only on request. */
  drawsMap: boolean;
  present(options: G['options'], medium?: Medium): Presentation<G, GameTypes>;
  protocol?(options: G['options']): Protocol<G>;
  schemas(options: G['options']): Schemas<G>;
}

type Essentials = 'name' | 'title' | 'tagline' | 'rules' | 'present';

/** Fills in what a game leaves out. Without schemas, only verifying finds a damaged event. */
export function defineGame<G extends GameTypes>(game: Pick<Game<G>, Essentials> & Partial<Game<G>>): Game<G> {
  const presets = game.presets ?? [{ name: 'classic', summary: 'the base rules', options: {} }];
  const { name } = presets[0]!;
  return {
    unit: { one: 'move', many: 'moves' },
    rulesVersion: 1,
    optionSpecs: [],
    presets,
    defaultPreset: { dashboard: name, plain: name, bench: name },
    checkOptions: (options) => options,
    strategies: [],
    champion: game.strategies?.[0]?.name,
    ranking: { tableOptions: (options) => options, tieBreak: ({ view }) => view.moves },
    asksName: false,
    drawsMap: false,
    schemas: () => ({ board: v.unknown(), event: v.looseObject({ type: v.string() }) }),
    ...game,
  };
}

/** Throws a UsageError if the game has none. */
export function coachOf(game: Game): Coach {
  if (!game.coach) throw new UsageError(`${game.title} has no coach.`);
  return game.coach;
}

/** A game with its options decided, ready to be played any number of times. */
export interface Setup<G extends GameTypes = GameTypes> {
  game: Game<G>;
  options: G['options'];
  rules: Rules<G>;
}
