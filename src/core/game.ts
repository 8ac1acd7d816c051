import type { GenericSchema } from 'valibot';
import type { Coach } from './coach';
import type { Options, OptionSpec, Preset, Question } from './options';
import type { Presentation } from './presentation';
import type { Parts, Rules, State } from './rules';
import type { Strategy } from './strategy';

/** How a game's wins enter the score tables. */
export interface Ranking<P extends Parts = Parts> {
  /** Games with equal results here share a table. */
  tableOptions(options: P['options']): Options;
  /** Why this game cannot be ranked, by the game's own rules. */
  objection?(options: P['options'], view: P['view']): string | undefined;
  /** Between equal points, the lower wins. */
  tieBreak(state: State<P>): number;
  /** Whether the player had help, which bars the table of the fastest. */
  wasHelped?(view: P['view']): boolean;
  /** Whether the time that counts ends at this event, before the game does. */
  stopsClock?(event: P['event']): boolean;
}

/** The game's lines of the bot protocol. It sees only what a player may know. */
export interface Protocol<P extends Parts = Parts> {
  /** What a reply should look like, for the message about one that does not. */
  expected: string;
  intro(view: P['view']): string[];
  report(events: readonly P['event'][], view: P['view']): string[];
  /** Whether a bot may make this move at all. */
  allows(move: P['move']): boolean;
  /** Advice on mistakes that show in how a bot played, and in its last reply if that was refused. */
  diagnose?(view: P['view'], refused?: P['move']): string[];
}

/** The shapes that a recording's board and events must have. */
export interface Schemas<P extends Parts = Parts> {
  board: GenericSchema<unknown, P['board']>;
  event: GenericSchema<unknown, P['event']>;
}

/** Everything that the rest of the program knows about a game. */
export interface Game<P extends Parts = Parts> {
  name: string;
  title: string;
  tagline: string;
  /** What `view.moves` counts. */
  unit: { one: string; many: string };
  /** Raised when the same seed and moves would no longer give the same events. */
  rulesVersion: number;

  optionSpecs: readonly OptionSpec[];
  presets: readonly Preset<P['options']>[];
  defaultPreset: { dashboard: string; plain: string; bench: string };
  /** Checks the options against each other and fills in what they imply. Throws a UsageError. */
  settle(options: P['options']): P['options'];
  question?(options: P['options']): Question | undefined;
  rules(options: P['options']): Rules<P>;

  strategies: readonly Strategy<P>[];
  /** The best of them, which plays the demonstrations. */
  champion: string;
  /** Why strategies cannot be measured on these options, though a person may play them. */
  unmeasurable?(options: P['options']): string | undefined;
  coach: Coach<P>;
  ranking: Ranking<P>;

  /** Whether a game does not start before the player has been asked for a name. */
  asksName: boolean;
  /** Whether plain mode draws the board after every move, and not only on request. */
  drawsMap: boolean;
  present(options: P['options']): Presentation<P>;
  protocol(options: P['options']): Protocol<P>;
  schemas(options: P['options']): Schemas<P>;
}
