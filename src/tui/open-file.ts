import * as v from 'valibot';
import { DataError } from '../core/errors';
import { taskOnFile, withFile } from '../core/host/storage';
import { UNKNOWN_SHARE, type Task } from '../core/host/task';
import { LIMITS } from '../core/limits';
import { count } from '../core/text';
import { linesIn } from '../core/text/lines';
import { parseJson } from '../core/text/schema';
import { mentionsCell } from '../games/battleship/rules/input';
import { BACKUP_FORMAT, restoreBackup } from '../store/backup';
import type { DataFolder } from '../store/data-folder';
import { FormScreen } from './screens/form';
import { raceForm } from './screens/race/form';
import type { Shell } from './shell/shell';

type FileKind = 'recording' | 'backup' | 'input file';

/** Throws a DataError if it is none of them. */
function* recognising({ storage }: DataFolder, path: string): Task<FileKind> {
  let isEmpty = true;
  for (const line of linesIn(storage.read(path, LIMITS.recordingBytes), LIMITS.typedLineLength)) {
    if (isEmpty && line.trimStart().startsWith('{'))
      return v.is(v.object({ format: v.literal(BACKUP_FORMAT) }), parseJson(line)) ? 'backup' : 'recording';
    // Without its zero bytes, so that UTF-16 gets as far as the message about its encoding.
    if (mentionsCell(line.replaceAll('\0', ''))) return 'input file';
    isEmpty &&= line.trim() === '';
    yield UNKNOWN_SHARE;
  }
  throw new DataError(isEmpty ? 'the file is empty' : 'it is not a recording, an input file or a backup');
}

/** Opens a file that the user has chosen, as whatever it turns out to be. */
export function openFile(shell: Shell, path: string): void {
  shell.wait('Opening', taskOnFile(path, recognising(shell.folder, path)), (kind) => {
    if (kind === 'recording') return shell.go({ screen: 'replay', path });
    if (kind === 'input file') return shell.push(new FormScreen(raceForm(shell, path)));
    const games = withFile(path, () => restoreBackup(shell.folder, path));
    shell.settings.reload();
    shell.go({ screen: 'library' });
    shell.notify(
      `The backup is restored: its ${count(games, 'game')}, scores and progress are here with your own.`,
      'good',
    );
  });
}
