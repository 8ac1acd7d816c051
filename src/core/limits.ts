import { UsageError } from './errors';
import { printable } from './text';

const MEGABYTE = 1_000_000;

/** Well above what people bring. The manual's page on limits lists them. */
export const LIMITS = {
  nameLength: 64,
  seedLength: 200,
  typedLineLength: 1000,
  inputFileBytes: 200 * MEGABYTE,
  inputLineLength: 10 * MEGABYTE,
  /** `bench` and `watch` hold an input file's games in memory, while `search` streams them. */
  inputGamesHeld: 500_000,
  /** Saving stops well short of what opens, so that whatever was saved opens. */
  savedBytes: 200 * MEGABYTE,
  recordingBytes: 1000 * MEGABYTE,
  recordingLineLength: MEGABYTE,
  appletBytes: 2.5 * MEGABYTE,
  storedFileBytes: 20 * MEGABYTE,
  games: 1_000_000_000,
  exactDeals: 100_000_000,
  jobs: 64,
};

/** A name without its control characters, which may leave it empty. */
export function cleanName(text: string): string {
  const name = printable(text).trim().normalize('NFC');
  if ([...name].length <= LIMITS.nameLength) return name;
  throw new UsageError(`That name is too long: the limit is ${LIMITS.nameLength} characters.`);
}

export function checkSeed(seed: string): string {
  if (seed.length <= LIMITS.seedLength) return seed;
  throw new UsageError(`That seed is too long: the limit is ${LIMITS.seedLength} characters.`);
}
