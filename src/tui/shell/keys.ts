import { DIRECTION_KEYS } from '../../core/display/controls';
import { quote } from '../../core/text';
import type { Binding } from '../terminal/binding';
import { UNNAMED_KEY, type Input } from '../terminal/input';

const SYMBOLS: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  pageup: 'pgup',
  pagedown: 'pgdn',
  'shift-up': 'shift-↑',
  'shift-down': 'shift-↓',
  'shift-left': 'shift-←',
  'shift-right': 'shift-→',
};

export const keyName = (key: string): string => SYMBOLS[key] ?? key;

/** Bindings that share a label, in the order of their first appearance. */
export function groupByLabel(bindings: readonly Binding[]): Binding[][] {
  const groups = new Map<string, Binding[]>();
  for (const binding of bindings) groups.set(binding.label, [...(groups.get(binding.label) ?? []), binding]);
  return [...groups.values()];
}

/** A group's first keys, its second keys and so on: `←↑↓→`, `awsd`, `hkjl`. */
export function keyChoices(group: readonly Binding[]): string[] {
  const choices = Math.min(...group.map(({ keys }) => keys.length));
  return Array.from({ length: choices }, (_, choice) => {
    const names = [...new Set(group.map(({ keys }) => keyName(keys[choice]!)))];
    return names.join(names.every((name) => name.length === 1) ? '' : '/');
  });
}

const STEPS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] } as const;

export function steeringBindings(label: string, step: (dx: number, dy: number) => void): Binding[] {
  return (['left', 'up', 'down', 'right'] as const).map((direction) => ({
    keys: DIRECTION_KEYS[direction],
    label,
    run: () => step(STEPS[direction][0], STEPS[direction][1]),
  }));
}

/** Up and down through a list, a row or a page at a time. */
export function listBindings(label: string, move: (rows: number) => void, page = 10): Binding[] {
  return [
    { keys: DIRECTION_KEYS.up, wheel: 'up', label, run: () => move(-1) },
    { keys: DIRECTION_KEYS.down, wheel: 'down', label, run: () => move(1) },
    { keys: ['pageup'], label: 'by a page', quiet: true, run: () => move(-page) },
    { keys: ['pagedown'], label: 'by a page', quiet: true, run: () => move(page) },
    { keys: ['home'], label: 'first, last', quiet: true, run: () => move(-Infinity) },
    { keys: ['end'], label: 'first, last', quiet: true, run: () => move(Infinity) },
  ];
}

/** The bindings, then those of `others` whose keys are still free. */
export function withOthers(bindings: readonly Binding[], others: readonly Binding[]): Binding[] {
  const taken = new Set(bindings.flatMap(({ keys }) => keys));
  const rest = others.map((binding) => ({ ...binding, keys: binding.keys.filter((key) => !taken.has(key)) }));
  return [...bindings, ...rest.filter(({ keys }) => keys.length > 0)];
}

/** Caps Lock makes no difference. */
export function bindingFor(bindings: readonly Binding[], input: Input): Binding | undefined {
  if (input.kind === 'wheel') return bindings.find(({ wheel }) => wheel === input.direction);
  return input.kind === 'key'
    ? bindings.find(({ keys }) => keys.includes(input.key.toLowerCase()))
    : undefined;
}

export function describeIdleKey(key: string, bindings: readonly Binding[]): string {
  const working = groupByLabel(
    bindings.filter(({ quiet, unavailable }) => !quiet && unavailable === undefined),
  );
  const name = key === UNNAMED_KEY ? 'That key' : quote(keyName(key));
  const layout = key > '\u02ff' ? ' Is the keyboard on another layout?' : '';
  return `${name} does nothing here.${layout} Keys that work: ${working.map((group) => keyChoices(group)[0]).join(' ')}`;
}
