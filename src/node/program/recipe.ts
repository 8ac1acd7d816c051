import type { Source } from './sources';

/** A submission's files, ready to be built. */
export interface Work {
  folder: string;
  /** Every file that is the student's own. */
  sources: readonly Source[];
  /** A folder that need not exist yet, for what the build writes. */
  buildFolder: string;
  /** It will be started many times, for a moment each. */
  isBrief: boolean;
}

/** How to build and run a program. Each command is a list of words. */
export interface Recipe {
  /** Tried in order, until one succeeds. */
  builds: string[][];
  /** Where they run, if not in the submission's folder. */
  buildIn?: string;
  /** What this machine may lack, judging by the compiler's complaint. Undefined if the fault is surely the program's. */
  lack?(complaint: string): string | undefined;
  /** Runs in the submission's folder. */
  run: string[];
}
