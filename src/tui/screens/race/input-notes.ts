import type { Setup } from '../../../core/game';
import { grouped } from '../../../core/text';
import { ReaderScreen } from '../../shell/reader';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import { exampleBoard } from '../../widgets/board/example';
import { sectionRows } from '../../widgets/text/sections';

const NOTES_SHOWN = 200;

/** What an input file held besides good games, to be read before its race. */
export function inputNotesScreen(shell: Shell, notes: readonly string[], setup: Setup): Screen {
  const more = notes.length > NOTES_SHOWN ? [`and ${grouped(notes.length - NOTES_SHOWN)} more`] : [];
  const section = {
    heading: 'These lines are left out',
    paragraphs: [...notes.slice(0, NOTES_SHOWN), ...more],
  };
  const page = { title: 'Input file', rows: (width: number) => sectionRows([section], width) };
  return new ReaderScreen(
    'Input file',
    [page],
    [{ keys: ['enter'], label: 'watch the rest', run: () => shell.pop() }],
    { title: setup.game.title, view: exampleBoard(setup) },
  );
}
