import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, tempDir } from './folder';

/** A new folder that holds these contents, by their paths. */
export function folderWith(files) {
  const folder = tempDir();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents as string);
  }
  return folder;
}

export const starter = (file) => readFileSync(join(ROOT, 'starters', 'battleship', file), 'utf8');
