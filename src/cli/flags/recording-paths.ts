import { join, resolve } from 'node:path';
import { DataError } from '../../core/errors';
import { withFile } from '../../core/host/storage';
import { filesUnder, isFolder } from '../../node/program/folders';
import { expandWildcards } from '../../node/wildcards';

function recordingsIn(folder: string): string[] {
  const files = filesUnder(folder).filter((file) => /\.jsonl$/i.test(file));
  if (files.length === 0) throw new DataError('there is no recording (.jsonl) in it');
  return files.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).map((file) => join(folder, file));
}

/** The files that these paths name, each once. A folder stands for the recordings in it, at any depth. */
export function recordingPaths(typed: readonly string[]): { files: string[]; isSeveral: boolean } {
  const paths = typed.flatMap(expandWildcards);
  const files = paths.flatMap((path) => (isFolder(path) ? withFile(path, () => recordingsIn(path)) : path));
  return {
    files: [...new Map(files.map((file) => [resolve(file), file])).values()],
    isSeveral: paths.length > 1 || paths.some(isFolder),
  };
}
