import { UsageError } from '../errors';
import { pickByName } from '../text';
import type { Game, Rulebook, Setup } from '.';
import { optionText, override, specText, type Options, type OptionSpec, type Preset } from './options';
import type { GameTypes } from './rules';

export function setUp<G extends GameTypes>(game: Game<G>, options: G['options']): Setup<G> {
  return { game, options, rules: game.rules(options) };
}

/** A preset's options with typed values laid over them, checked. Throws a UsageError if another option overrules one. */
export function resolveOptions<O extends Options>(
  game: Rulebook<O>,
  preset: string,
  typed: Readonly<Record<string, string | undefined>> = {},
): O {
  const { options } = pickByName(`${game.title} preset`, preset, game.presets);
  const asked = override(game.optionSpecs, options, typed);
  const checked = game.checkOptions(asked);
  const overruled = Object.keys(asked).find(
    (key) => typed[key] !== undefined && optionText(checked[key]) !== optionText(asked[key]),
  );
  if (overruled === undefined) return checked;
  const flag = (key: string, values: Options) => `--${key} ${optionText(values[key])}`;
  const others = Object.keys(asked).filter((key) => key !== overruled && typed[key] !== undefined);
  const rules = [`--preset ${preset}`, ...others.map((key) => flag(key, asked))].join(' ');
  throw new UsageError(
    `${flag(overruled, asked)} cannot go with ${rules}: those need ${flag(overruled, checked)}.`,
  );
}

export function menuPreset({ defaultPreset }: Game): string {
  return defaultPreset.menu ?? defaultPreset.dashboard;
}

/** What the strategies are measured on: the game of one seat, or else the game itself. */
export function soloSetup(setup: Setup): Setup {
  return setup.game.seats?.solo(setup.options) ?? setup;
}

export function menuSetup(game: Game): Setup {
  return setUp(game, resolveOptions(game, menuPreset(game)));
}

/** Like `setUp`, where nobody can be asked for an option that is still open. */
export function setUpUnattended<G extends GameTypes>(game: Game<G>, options: G['options']): Setup<G> {
  const open = game.question?.(options);
  if (open) throw new UsageError(`These options leave the ${open.key} open: give --${open.key}.`);
  return setUp(game, options);
}

/** Stored options lack any that a later release added, and a missing option means its default. */
export function withDefaults(game: Game, stored: Options): Options {
  return { ...game.presets[0]!.options, ...stored };
}

/** Whether they agree on every option of the game. */
export function sameOptions(game: Game, a: Options, b: Options): boolean {
  const [ours, theirs] = [withDefaults(game, a), withDefaults(game, b)];
  return game.optionSpecs.every(({ key }) => optionText(ours[key]) === optionText(theirs[key]));
}

/** Options in few words: the nearest preset, and how they differ from it. */
export function describeOptions(game: Game, stored: Options): string {
  const options = withDefaults(game, stored);
  if (game.describe) return game.describe(options);
  const differences = (preset: Preset): OptionSpec[] =>
    game.optionSpecs.filter(({ key }) => optionText(options[key]) !== optionText(preset.options[key]));
  // Filling in an option that a preset leaves open hardly counts as differing from it.
  const distance = (preset: Preset) =>
    differences(preset).reduce((sum, { key }) => sum + (preset.options[key] === null ? 0.1 : 1), 0);
  const nearest = game.presets.toSorted((a, b) => distance(a) - distance(b))[0]!;
  return [nearest.name, ...differences(nearest).map((spec) => `${spec.key} ${specText(spec, options)}`)].join(
    ', ',
  );
}
