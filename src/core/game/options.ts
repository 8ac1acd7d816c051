import { UsageError } from '../errors';
import { grouped, normalise, pickByName, quote } from '../text';

/** `null` is an option left open. Any other value reads back from `String(value)`. */
export type OptionValue = string | number | boolean | readonly number[] | null;
export type Options = Record<string, OptionValue>;

/** One declaration gives an option its flag, its line in the set-up form and its validation. */
export interface OptionSpec {
  key: string;
  label: string;
  help: string;
  /** What the flag takes, such as `N`. A switch takes nothing. */
  argument?: string;
  /** Values that the set-up form steps through with the arrow keys. */
  choices?: readonly string[];
  /** May be left open, for the rules to decide or for plain mode to ask. */
  optional?: boolean;
  /** With this value it is left out of the options, so that games without it are stored as they always were. */
  usual?: string;
  /** Throws a UsageError that names the cause. */
  parse(text: string): OptionValue;
}

export interface Preset<O extends Options = Options> {
  name: string;
  summary: string;
  options: O;
}

type Described = Pick<OptionSpec, 'key' | 'label' | 'help' | 'optional' | 'usual'>;

export function parseInteger(what: string, text: string, least: number, most: number): number {
  const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value + 0;
  throw new UsageError(
    `${quote(text)} is invalid: ${what} must be a whole number from ${least} to ${grouped(most)}.`,
  );
}

export function integerOption(spec: Described, least: number, most: number): OptionSpec {
  return {
    ...spec,
    argument: 'N',
    parse: (text) => parseInteger(spec.label.toLowerCase(), text, least, most),
  };
}

export function choiceOption(spec: Described, choices: readonly string[]): OptionSpec {
  const items = choices.map((name) => ({ name }));
  const parse = (text: string) => pickByName(`--${spec.key} choice`, text, items).name;
  return { ...spec, argument: choices.join('|'), choices, parse };
}

export function switchOption(spec: Described): OptionSpec {
  return { ...spec, choices: ['off', 'on'], parse: (text) => ['on', 'true'].includes(normalise(text)) };
}

/** An option's value as a person would type it. */
export function optionText(value: OptionValue | undefined): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return value === null || value === undefined ? '' : String(value);
}

/** Lays typed values over a set of options. Empty text leaves an optional one open. */
export function override<O extends Options>(
  specs: readonly OptionSpec[],
  options: O,
  typed: Readonly<Record<string, string | undefined>>,
): O {
  const changes = specs.flatMap((spec) => {
    const text = typed[spec.key];
    if (text === undefined) return [];
    return [[spec.key, spec.optional && text.trim() === '' ? null : spec.parse(text)] as const];
  });
  const isUsual = ([key, value]: [string, OptionValue]) =>
    specs.some((spec) => spec.key === key && spec.usual === optionText(value));
  return Object.fromEntries(
    Object.entries({ ...options, ...Object.fromEntries(changes) }).filter((entry) => !isUsual(entry)),
  ) as O;
}

export function specText({ key, usual }: OptionSpec, options: Options): string {
  return optionText(options[key] ?? usual);
}

/** An option that is still open, and that plain mode asks for. */
export interface Question {
  key: string;
  prompt: string;
  /** The deal does not depend on the answer, and is shown first. */
  afterDeal: boolean;
}
