// All of a player's data as one file, for a host whose storage the player cannot reach, and which may lose it.

import * as v from 'valibot';
import { DataError } from '../core/errors';
import { withFile } from '../core/host/storage';
import { LIMITS } from '../core/limits';
import { linesIn } from '../core/text/lines';
import { integerSchema, parseJson, parseWith } from '../core/text/schema';
import { encodeLine } from '../replay/recording';
import type { DataFolder } from './data-folder';
import { changesGame } from './recording-file';

export const BACKUP_FORMAT = 'gridseek-backup';
const VERSION = 1;

const FILES = ['progress.jsonl', 'scores.json', 'settings.json'];
const FOLDERS = ['games', 'pending-scores', 'exposed'];

/** Its names are checked, since they become paths. */
const fileSchema = v.object({
  path: v.union([
    v.strictTuple([v.picklist(FILES)]),
    v.strictTuple([v.picklist(FOLDERS), v.pipe(v.string(), v.regex(/^\w[\w.-]*$/))]),
  ]),
  text: v.string(),
});

function linesOfFile({ storage }: DataFolder, path: string): string[] {
  return [...linesIn(storage.read(path, LIMITS.recordingBytes), Infinity, true)];
}

const joined = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join('');

/** JSON Lines: a header, then a line for each file. */
export function backupOf(folder: DataFolder): string {
  const { storage } = folder;
  const paths = [
    ...FILES.map((name) => [name]),
    ...FOLDERS.flatMap((inside) =>
      storage
        .list(storage.pathOf(inside))
        .sort()
        .map((name) => [inside, name]),
    ),
  ];
  const files = paths
    .filter((path) => !path.at(-1)!.endsWith('.lock') && storage.size(storage.pathOf(...path)) !== undefined)
    .map((path) => ({ path, text: joined(linesOfFile(folder, storage.pathOf(...path))) }));
  return [{ format: BACKUP_FORMAT, version: VERSION }, ...files].map(encodeLine).join('');
}

/** Whether the first recording of a game holds all that was done in the second. */
function goesAsFar(lines: readonly string[], others: readonly string[]): boolean {
  const [ours, theirs] = [lines, others].map((all) =>
    joined(all.filter((line) => changesGame(parseJson(line)))),
  );
  return ours!.startsWith(theirs!);
}

/** Adds one file of a backup, and loses nothing that is there. */
function restoreFile(folder: DataFolder, { path: names, text }: v.InferOutput<typeof fileSchema>): void {
  const { storage } = folder;
  const path = storage.pathOf(...names);
  if (storage.size(path) === undefined) return storage.replace(path, text);
  const [own, backedUp] = [linesOfFile(folder, path), text.split('\n').filter((line) => line !== '')];
  if (names[0] === 'progress.jsonl')
    return storage.replace(path, joined([...new Set([...own, ...backedUp])]));
  if (names[0] !== 'games' || goesAsFar(own, backedUp)) return;
  if (goesAsFar(backedUp, own)) return storage.replace(path, text);
  // The game went on in both places, so both are kept.
  restoreFile(folder, { path: ['games', names[1]!.replace(/(\.jsonl)?$/, '-restored.jsonl')], text });
}

/** Adds a backup to the data that is there, and returns how many saved games it held. Throws a DataError if it cannot. */
export function restoreBackup(folder: DataFolder, backup: string): number {
  const [header = '', ...lines] = linesOfFile(folder, backup).filter((line) => line.trim() !== '');
  const { version } = parseWith(v.object({ version: integerSchema(1) }), parseJson(header));
  if (version > VERSION)
    throw new DataError(`a newer gridseek wrote it (format version ${version}): upgrade to open it`);
  const files = lines.map((line, index) =>
    withFile(`line ${index + 2}`, () => parseWith(fileSchema, parseJson(line))),
  );
  for (const file of files) restoreFile(folder, file);
  return files.filter(({ path }) => path[0] === 'games').length;
}
