import { menuSetup } from '../../core/game/setup';
import { games } from '../../games';
import type { Binding } from '../terminal/binding';
import type { Span } from '../terminal/canvas';
import type { Theme } from '../terminal/theme';
import { exampleBoard } from '../widgets/board/example';
import { castRows } from '../widgets/board/legend';
import { sectionRows } from '../widgets/text/sections';
import type { Host } from './host';
import { groupByLabel, keyChoices } from './keys';
import { ReaderScreen } from './reader';
import type { Legend, Screen } from './screen';
import type { Shell } from './shell';

function everywhere({ suspend, canQuit }: Host): string[][] {
  return [
    ['mouse', 'click anything; the wheel scrolls'],
    ...(suspend ? [['ctrl-z', 'suspend']] : []),
    ...(canQuit ? [['ctrl-c', 'quit at once; a game is always saved']] : []),
  ];
}

function legendRows({ marks, cast }: Legend, width: number, hasPixels = false): Span[][] {
  if (hasPixels && cast) return castRows(cast, { width, rows: Infinity, tileSize: 8 });
  return sectionRows(
    [{ heading: 'Legend', paragraphs: [marks.map(({ glyph, label }) => `${glyph} ${label}`).join(',  ')] }],
    width,
  );
}

/** Made from the very bindings that the screen obeys, so it cannot go out of date. */
export function helpScreen(
  shell: Shell,
  bindings: readonly Binding[],
  screen: Screen,
  { hasPixels }: Theme,
): Screen {
  const manual = screen.manual?.() ?? [];
  const legend = screen.legend?.();
  const entries = [
    ...groupByLabel(bindings).map((group) => [keyChoices(group).join('  '), group[0]!.label]),
    ...everywhere(shell.host),
  ];
  const keysWidth = Math.max(...entries.map(([keys]) => keys!.length)) + 2;
  const keyRows = entries.map(([keys = '', label = '']): Span[] => [
    { text: keys.padEnd(keysWidth), tone: 'accent', bold: true },
    { text: label },
  ]);
  const pages = [
    {
      title: 'Keys',
      rows: (width: number) => [...keyRows, ...(legend ? [[], ...legendRows(legend, width, hasPixels)] : [])],
    },
    ...(manual.length > 0 ? [{ title: 'About', rows: (width: number) => sectionRows(manual, width) }] : []),
  ];
  const close = { keys: ['?', 'f1', 'enter'], label: 'close', quiet: true, run: () => shell.pop() };
  const game = legend?.game ?? games[0]!;
  return new ReaderScreen('Help', pages, [close], { title: game.title, view: exampleBoard(menuSetup(game)) });
}
