import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** The files that `*` and `?` stand for in a path's last part, which Windows' shells leave to the program. Else the path itself. */
export function expandWildcards(path: string): string[] {
  const [folder, name] = [dirname(path), basename(path)];
  if (!/[*?]/.test(name) || existsSync(path)) return [path];
  const source = name
    .replace(/[.+^${}()|[\]\\]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  const pattern = new RegExp(`^(?!\\.)${source}$`, 'is');
  try {
    const matches = readdirSync(folder).filter((entry) => pattern.test(entry));
    return matches.length > 0 ? matches.sort().map((entry) => join(folder, entry)) : [path];
  } catch {
    // Opening the path will say what is wrong with it.
    return [path];
  }
}
