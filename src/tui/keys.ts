import { DIRECTION_KEYS } from '../core/presentation';
import type { Binding } from './screen';

const SYMBOLS: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  pageup: 'pgup',
  pagedown: 'pgdn',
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
    const names = group.map(({ keys }) => keyName(keys[choice]!));
    return names.join(names.every((name) => name.length === 1) ? '' : '/');
  });
}

/** Up and down through a list, a row or a page at a time. */
export function listBindings(label: string, move: (rows: number) => void, page = 10): Binding[] {
  return [
    { keys: DIRECTION_KEYS.up, label, run: () => move(-1) },
    { keys: DIRECTION_KEYS.down, label, run: () => move(1) },
    { keys: ['pageup'], label: 'by a page', quiet: true, run: () => move(-page) },
    { keys: ['pagedown'], label: 'by a page', quiet: true, run: () => move(page) },
    { keys: ['home'], label: 'first, last', quiet: true, run: () => move(-Infinity) },
    { keys: ['end'], label: 'first, last', quiet: true, run: () => move(Infinity) },
  ];
}
