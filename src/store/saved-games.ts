import { closeSync, fstatSync, openSync, readdirSync, readSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { causeOf } from '../core/errors';
import { freshSeed } from '../core/random';
import type { Outcome } from '../core/rules';
import { parseJson, readBodyLine, readHeader } from '../replay/line-schemas';
import type { BodyLine, Header } from '../replay/recording';
import { gamesFolder } from './data-folder';
import type { DataFolder } from './data-folder';
import { withFile } from './files';
import { lock } from './lock';
import { loadRecording } from './recording-file';

const EXTENSION = '.jsonl';
const END_BYTES = 4096;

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
  return join(gamesFolder(folder), id + EXTENSION);
}

/** The ids of the saved games, newest first. */
export function listSavedGames(folder: DataFolder): string[] {
  try {
    const names = readdirSync(gamesFolder(folder)).filter((name) => name.endsWith(EXTENSION));
    return names
      .map((name) => basename(name, EXTENSION))
      .sort()
      .reverse();
  } catch {
    return [];
  }
}

/** The first and last lines, where both are short, whole and in plain UTF-8. */
function readEnds(path: string): { header: Header; last?: BodyLine } | undefined {
  const descriptor = openSync(path, 'r');
  try {
    const textAt = (position: number) => {
      const buffer = Buffer.alloc(END_BYTES);
      return buffer.toString('utf8', 0, readSync(descriptor, buffer, 0, END_BYTES, position));
    };
    const first = textAt(0).split('\n')[0]!;
    const last = textAt(Math.max(0, fstatSync(descriptor).size - END_BYTES))
      .trimEnd()
      .split('\n')
      .at(-1)!;
    if (parseJson(first) === undefined || parseJson(last) === undefined) return undefined;
    return { header: readHeader(first), last: last === first ? undefined : readBodyLine(last) };
  } finally {
    closeSync(descriptor);
  }
}

export function summariseGame(path: string): GameSummary | { problem: string } {
  const readWhole = () => {
    const { header, lines } = loadRecording(path).recording;
    return { header, last: lines.at(-1) };
  };
  try {
    const { header, last } = readEnds(path) ?? readWhole();
    const outcome = last && 'outcome' in last ? last.outcome : undefined;
    return { header, turns: last?.turn ?? 0, ms: last?.ms ?? 0, outcome };
  } catch (error) {
    return { problem: causeOf(error).replace(`${path}: `, '') };
  }
}

/** The path of the first of these games that can be resumed. */
export function findUnfinished(folder: DataFolder, ids: string[]): string | undefined {
  for (const id of ids) {
    const path = savedGamePath(folder, id);
    const summary = summariseGame(path);
    if ('header' in summary && !summary.outcome) return path;
  }
  return undefined;
}

/** Refuses a game that is being played. */
export function deleteSavedGame(path: string): void {
  withFile(path, () => {
    const release = lock(path, 0);
    try {
      rmSync(path, { force: true });
    } finally {
      release();
    }
  });
}
