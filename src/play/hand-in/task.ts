// Whether a game is the one that a teacher set.
import { UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { specText, type Options } from '../../core/game/options';
import { chanceOf } from '../../core/game/random';
import type { View } from '../../core/game/rules';
import { describeOptions, resolveOptions, withDefaults } from '../../core/game/setup';
import { quote } from '../../core/text';
import { findGame } from '../../games';
import type { Recording } from '../../replay/recording';

/** What was set, as `play` takes it. */
export interface SetTask {
  seed?: string;
  preset?: string;
  /** The game's options, as text. */
  typed: Readonly<Record<string, string>>;
}

export const hasOptions = ({ preset, typed }: SetTask): boolean =>
  preset !== undefined || Object.keys(typed).length > 0;

/** The options that `play` could start this game with. Throws a UsageError if it would refuse them. */
export function optionsSet(game: Game, { preset, typed }: SetTask): Options[] {
  const stray = Object.keys(typed).find((key) => !game.optionSpecs.some((spec) => spec.key === key));
  if (stray !== undefined) throw new UsageError(`${game.title} has no --${stray}.`);
  const { dashboard, plain } = findGame(game.name).defaultPreset;
  return (preset === undefined ? [dashboard, plain] : [preset]).map((name) =>
    resolveOptions(game, name, typed),
  );
}

/** The player's own answers fill what the options leave to be asked. */
function answered(game: Game, set: Options, played: Options): Options {
  const key = game.question?.(set)?.key;
  const answer = key === undefined ? null : (played[key] ?? null);
  return answer === null ? set : answered(game, { ...set, [key!]: answer }, played);
}

function optionsProblem({ setup: { game, options } }: Recording, task: SetTask): string | undefined {
  let choices: Options[];
  try {
    choices = optionsSet(game, task);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return `it is a game of ${game.title}, which does not take the options that were set`;
  }
  // The opponent is none of the game's options.
  const solo = findGame(game.name);
  const played = withDefaults(game, options);
  const isPlayed = (set: Options) =>
    solo.optionSpecs.every((spec) => specText(spec, answered(game, set, played)) === specText(spec, played));
  return choices.some(isPlayed) ? undefined : `it was not played under ${describeOptions(solo, choices[0]!)}`;
}

function seedProblem(
  recording: Recording,
  view: View,
  seed: string,
  wasDecided: boolean,
): string | undefined {
  const { header, setup } = recording;
  if (header.seed !== seed) {
    // An unfinished game may still be ranked, and its seed would give its board away.
    return `it was played on ${view.outcome ? `the seed ${quote(header.seed)}` : 'another seed'}`;
  }
  const isDealt =
    setup.game.seats?.isDealt(setup.options, header.board, chanceOf(seed, header.gameNumber)) ??
    (header.dealt && setup.rules.allDeals?.span !== 1);
  if (!isDealt) return 'its board was given, and not dealt by the seed';
  if (!wasDecided)
    return `it was played under version ${header.rules} of the rules, so only its structure can be checked`;
  return view.outcome || recording.findNote('fault') ? undefined : 'it is unfinished';
}

/** Undefined if it is the game that was set. `wasDecided` says whether its moves could be checked against the rules. */
export function problemWith(
  recording: Recording,
  view: View,
  task: SetTask,
  wasDecided: boolean,
): string | undefined {
  return (
    (task.seed === undefined ? undefined : seedProblem(recording, view, task.seed, wasDecided)) ??
    (hasOptions(task) ? optionsProblem(recording, task) : undefined)
  );
}
