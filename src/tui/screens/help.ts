import type { ManualSection } from '../../core/presentation';
import type { App } from '../app';
import type { Span } from '../canvas';
import { groupByLabel, keyChoices } from '../keys';
import type { Binding, Screen } from '../screen';
import { ReaderScreen, sectionRows } from './reader';

const EVERYWHERE = [
  ['mouse', 'click a cell, row, button or footer key'],
  ['ctrl-z', 'suspend'],
  ['ctrl-c', 'quit at once; a game is always saved'],
];

/** Made from the very bindings that the screen obeys, so it cannot go out of date. */
export function helpScreen(app: App, bindings: readonly Binding[], manual: readonly ManualSection[]): Screen {
  const entries = [
    ...groupByLabel(bindings).map((group) => [keyChoices(group).join('  '), group[0]!.label]),
    ...EVERYWHERE,
  ];
  const keysWidth = Math.max(...entries.map(([keys]) => keys!.length)) + 2;
  const keyRows = entries.map(([keys = '', label = '']): Span[] => [
    { text: keys.padEnd(keysWidth), tone: 'accent', bold: true },
    { text: label },
  ]);
  const pages = [
    { title: 'Keys', rows: () => keyRows },
    ...(manual.length > 0 ? [{ title: 'About', rows: (width: number) => sectionRows(manual, width) }] : []),
  ];
  return new ReaderScreen('Help', pages, [
    { keys: ['?', 'f1', 'enter'], label: 'close', quiet: true, run: () => app.pop() },
  ]);
}
