import type { Storage } from '../core/host/storage';

/** Where scores, settings and saved games live, and how to tell the user of trouble with them. */
export interface DataFolder {
  storage: Storage;
  notify(message: string): void;
}
