import { DiskStorage } from '../node/disk-storage';
import type { DataFolder } from '../store/data-folder';
import type { Context } from './context';

export function dataFolderOf({ flags, environment, console }: Context): DataFolder {
  return {
    storage: new DiskStorage(flags.dataDir || environment.env.GRIDSEEK_DATA_DIR),
    notify: (message) => console.note(message),
  };
}
