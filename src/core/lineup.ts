import { UsageError } from './errors';
import { normalise, pickByName } from './text';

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
