import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where scores, settings and saved games live, and how to tell the user of trouble with them. */
export interface DataFolder {
  path: string;
  notify(message: string): void;
  /** The clock of games, in milliseconds, if not the real one. */
  now?: () => number;
}

export function dataFolderPath(flag: string | undefined, env: NodeJS.ProcessEnv): string {
  const chosen = flag || env.GRIDSEEK_DATA_DIR;
  if (chosen) return resolve(chosen);

  return envPaths('gridseek', { suffix: '' }).data;
}

export const gamesFolder = (folder: DataFolder): string => join(folder.path, 'games');
