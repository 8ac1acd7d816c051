import { UsageError } from '../errors';
import { LIMITS } from '../limits';
import { normalise, pickByName, printable } from '../text';

/** The strategies that a comma-separated list names. Bots play anyway, so naming one, or "none", adds nothing. */
export function pickStrategies<S extends { name: string }>(
  list: string,
  strategies: readonly S[],
  bots: readonly { name: string }[] = [],
): S[] {
  const others = ['', 'none', ...bots.map(({ name }) => normalise(name))];
  const names = list
    .split(',')
    .map(normalise)
    .filter((name) => !others.includes(name));
  if (names.length + bots.length === 0) throw new UsageError('Name at least one strategy.');
  return [...new Set(names)].map((name) => pickByName('strategy', name, strategies));
}

/** Every strategy that can be named. */
export function rosterOf<S>({
  strategies,
  extraStrategies = [],
}: {
  strategies: readonly S[];
  extraStrategies?: readonly S[];
}): S[] {
  return [...strategies, ...extraStrategies];
}

const itemsOf = (list: string) => list.split(',').map((item) => item.trim());

/** The items of a comma-separated list that are paths of modules, and not names. */
export function modulePaths(list: string, bots: readonly { name: string }[] = []): string[] {
  const isBot = (item: string) => bots.some(({ name }) => normalise(name) === normalise(item));
  return [...new Set(itemsOf(list))].filter((item) => /[/\\]|\.[cm]?js$/i.test(item) && !isBot(item));
}

/** The picked strategies and the modules, which are kept by their paths, in the order that the list names them. */
export function entryOrder<S extends { name: string }, M>(
  list: string,
  strategies: readonly S[],
  modules: ReadonlyMap<string, M>,
): (S | M)[] {
  const named = (item: string) =>
    modules.get(item) ?? strategies.find(({ name }) => name === normalise(item));
  return [...new Set(itemsOf(list).map(named))].filter((entry) => entry !== undefined);
}

/** Hands out names that differ by more than their letter case. */
export class FreeNames {
  private readonly taken: Set<string>;

  constructor(taken: readonly { name: string }[]) {
    this.taken = new Set(taken.map(({ name }) => normalise(name)));
  }

  /** The first of these that is free, or else the last with a number. */
  claim(...wishes: string[]): string {
    const fitted = (text: string, room = LIMITS.nameLength) =>
      [...printable(text).trim().normalize('NFC')].slice(0, room).join('');
    const isFree = (name: string) => name !== '' && !this.taken.has(normalise(name));
    let name = wishes.map((wish) => fitted(wish)).find(isFree) ?? '';
    for (let number = 2; !isFree(name); number++)
      name = `${fitted(wishes.at(-1)!, LIMITS.nameLength - ` ${number}`.length)} ${number}`;
    this.taken.add(normalise(name));
    return name;
  }
}
