import * as v from 'valibot';
import { causeOf, DataError } from '../core/errors';
import { LIMITS } from '../core/limits';
import { parseWith, textSchema } from '../core/text/schema';
import type { DataFolder } from './data-folder';
import { StoredFile, type StoredFormat } from './stored-file';

export const THEMES = ['auto', 'dark', 'light'] as const;
export const BOARDS = ['pictures', 'letters'] as const;
export const DEFAULT_NAME = 'Player';

export interface Settings {
  /** Empty until a name has been given. */
  name: string;
  theme: (typeof THEMES)[number];
  sound: boolean;
  /** Missing until it has been chosen, and then pictures. */
  boards?: (typeof BOARDS)[number];
}

const FORMAT: StoredFormat<Settings> = {
  name: 'settings',
  version: 1,
  empty: { name: '', theme: 'auto', sound: false },
  parse: (contents) =>
    parseWith(
      v.object({
        name: textSchema(2 * LIMITS.nameLength),
        theme: v.picklist(THEMES),
        sound: v.boolean(),
        boards: v.optional(v.picklist(BOARDS)),
      }),
      contents,
    ),
};

/** What is remembered between runs. Trouble with the file costs a note, and never a game. */
export class SettingsStore {
  readonly current: Settings = { ...FORMAT.empty };
  private readonly file: StoredFile<Settings>;

  constructor(private readonly folder: DataFolder) {
    this.file = new StoredFile(folder, FORMAT);
    this.reload();
  }

  reload(): void {
    this.tolerate('read', () => Object.assign(this.current, this.file.read()));
  }

  remember(changes: Partial<Settings>): void {
    if (Object.entries(changes).every(([key, value]) => this.current[key as keyof Settings] === value))
      return;
    Object.assign(this.current, changes);
    this.tolerate('saved', () => this.file.update((stored) => ({ ...stored, ...changes })));
  }

  private tolerate(action: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.folder.notify(`The settings cannot be ${action}: ${causeOf(error)}.`);
    }
  }
}
