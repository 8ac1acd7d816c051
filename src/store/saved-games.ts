import { causeOf, DataError } from '../core/errors';
import { freshSeed } from '../core/game/random';
import type { Outcome } from '../core/game/rules';
import { describeOptions } from '../core/game/setup';
import { withFile, type Storage } from '../core/host/storage';
import { LIMITS } from '../core/limits';
import { linesIn } from '../core/text/lines';
import { parseJson } from '../core/text/schema';
import { games, modes } from '../games';
import { readBodyLine, readHeader } from '../replay/line-schemas';
import type { Header } from '../replay/recording';
import type { DataFolder } from './data-folder';

const EXTENSION = '.jsonl';
/** How much of a file's end to read for its last line: from what is usual to what is possible. */
const TAIL_BYTES = [2 ** 12, 2 ** 15, 2 ** 18, 4 * LIMITS.recordingLineLength];

export interface GameSummary {
  header: Header;
  turns: number;
  ms: number;
  /** Missing while the game can be resumed. */
  outcome?: Outcome;
}

/** Ids sort by time and name their game, so a list needs no file opened to be ordered or filtered. */
export function newGameId(game: string, started: string): string {
  return `${started.replace(/[-:.Z]/g, '')}-${game}-${freshSeed().slice(0, 6)}`;
}

export function savedGamePath(folder: DataFolder, id: string): string {
  return folder.storage.pathOf('games', id + EXTENSION);
}

/** The ids of the saved games, newest first. */
export function listSavedGames({ storage }: DataFolder): string[] {
  return storage
    .list(storage.pathOf('games'))
    .flatMap((name) => (name.endsWith(EXTENSION) ? name.slice(0, -EXTENSION.length) : []))
    .sort()
    .reverse();
}

/** The first line, and the last whole one. However long the game, only its two ends are read. */
function readEnds(storage: Storage, path: string): [first: string, last: string | undefined] {
  const read = (from = 0) => storage.read(path, LIMITS.recordingBytes, from);
  const size = storage.size(path) ?? 0;

  let first = '';
  for (first of linesIn(read(), LIMITS.recordingLineLength, true)) if (first.trim() !== '') break;
  // The tail is put after the file's first two bytes, which tell its encoding.
  const [start] = read();
  for (const length of TAIL_BYTES) {
    const tail = length < size ? [start!.subarray(0, 2), ...read(size - length)] : read();
    const last = [...linesIn(tail, LIMITS.recordingLineLength)]
      .slice(1)
      .findLast((line) => parseJson(line) !== undefined);
    if (last !== undefined || length >= size) return [first, last === first ? undefined : last];
  }
  throw new DataError('its last lines are damaged');
}

export function summariseGame({ storage }: DataFolder, path: string): GameSummary | { problem: string } {
  try {
    const [first, text] = readEnds(storage, path);
    const header = withFile('line 1', () => readHeader(first));
    const last = text === undefined ? undefined : readBodyLine(text);
    const hasFaulted = last && 'cause' in last && !header.mode;
    const outcome =
      last && 'outcome' in last
        ? last.outcome
        : hasFaulted
          ? { won: false, ending: 'fault', points: 0 }
          : undefined;
    return { header, turns: last?.turn ?? 0, ms: last?.ms ?? 0, outcome };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}

/** The path of the first of these games that can be resumed. */
export function findUnfinished(folder: DataFolder, ids: string[]): string | undefined {
  for (const id of ids) {
    const path = savedGamePath(folder, id);
    const summary = summariseGame(folder, path);
    if ('header' in summary && !summary.outcome) return path;
  }
  return undefined;
}

/** Refuses a game that is being played. */
export function deleteSavedGame({ storage }: DataFolder, path: string): void {
  withFile(path, () => {
    const release = storage.lock?.(path, 0);
    try {
      storage.remove(path);
    } finally {
      release?.();
    }
  });
}

/** Its game and rules. A game that this release lacks keeps its bare name. */
export function describeSavedGame({ game: name, mode, options, daily }: Header): string {
  const game = [...games, ...modes].find((known) => known.name === name && known.mode === mode);
  if (!game) return name;
  return `${mode ?? name} ${daily ? `daily ${daily}` : describeOptions(game, options)}`;
}
