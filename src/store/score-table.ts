import type { Options } from '../core/game/options';
import type { TextColumn } from '../core/text/columns';
import { bubbleSort } from './bubble-sort';

export const TABLE_LENGTH = 5;

export interface ScoreEntry {
  /** The recording's id, which also names its file. */
  id: string;
  name: string;
  points: number;
  moves: number;
  seconds: number;
  /** Between equal points, the lower wins. */
  tieBreak: number;
  /** When the game ended, as an ISO date and time. */
  date: string;
}

/** One game's scores under one set of rule options. */
export interface ScoreTable {
  game: string;
  options: Options;
  best: ScoreEntry[];
  fastest: ScoreEntry[];
}

/** Where an entry stands in each list that it reached: its place from 1, and how many the list holds. */
export type Places = Partial<Record<'best' | 'fastest', { place: number; of: number }>>;

type Order = (a: ScoreEntry, b: ScoreEntry) => number;

const byPoints: Order = (a, b) => b.points - a.points || a.tieBreak - b.tieBreak || a.seconds - b.seconds;
const byTime: Order = (a, b) => a.seconds - b.seconds || byPoints(a, b);

/** The newcomer starts last, so the stable sort leaves a full tie to the earlier game. */
function admit(list: ScoreEntry[], entry: ScoreEntry, order: Order): ScoreEntry[] {
  return bubbleSort([...list, entry], order).slice(0, TABLE_LENGTH);
}

export function withEntry(table: ScoreTable, entry: ScoreEntry, mayBeFastest: boolean): ScoreTable {
  if ([...table.best, ...table.fastest].some(({ id }) => id === entry.id)) return table;
  const fastest = mayBeFastest ? admit(table.fastest, entry, byTime) : table.fastest;
  return { ...table, best: admit(table.best, entry, byPoints), fastest };
}

export function placesOf(table: ScoreTable, id: string): Places {
  const placeIn = (list: ScoreEntry[]) => {
    const place = list.findIndex((entry) => entry.id === id) + 1;
    return place > 0 ? { place, of: list.length } : undefined;
  };
  return { best: placeIn(table.best), fastest: placeIn(table.fastest) };
}

export const SCORE_COLUMNS: readonly TextColumn<ScoreEntry>[] = [
  { heading: 'name', textOf: ({ name }) => name },
  { heading: 'points', right: true, textOf: ({ points }) => String(points) },
  { heading: 'moves', right: true, textOf: ({ moves }) => String(moves) },
  { heading: 'seconds', right: true, textOf: ({ seconds }) => seconds.toFixed(1) },
];
