import { UsageError } from '../../core/errors';
import type { Game, Setup } from '../../core/game';
import { resolveOptions, setUp } from '../../core/game/setup';
import { count, percent, quote } from '../../core/text';
import { findGame, games } from '../../games';
import type { DataFolder } from '../../store/data-folder';
import { wasExposed } from '../../store/exposure';
import type { ProgressEntry, Result, Start } from '../../store/progress';
import { savedGamePath, summariseGame } from '../../store/saved-games';
import { resultsIn, skillsIn } from './record';

const SEED_PREFIX = 'daily-';
const DAY_MS = 86_400_000;

/** Frozen, since a date's board must be the same in every release. */
const PRESETS: Readonly<Record<string, string>> = {
  battleship: 'classic',
  sugar: 'classic',
  rescue: 'ranges',
};

export const DAILY_GAMES = games.filter(({ name }) => name in PRESETS);

/** As `YYYY-MM-DD`, by the local calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** Dates are counted in UTC, where every day is as long as the next. */
export const shifted = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export function checkDate(text: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && shifted(text, 0) === text)
    return text;
  throw new UsageError(`${quote(text)} is not a date: give it as YYYY-MM-DD.`);
}

export const dailySeed = (date: string): string => SEED_PREFIX + date;

export const isDailySeed = (seed: string): boolean => /^daily-\d{4}-\d\d-\d\d$/.test(seed);

export function dailySetup(game: Game): Setup {
  return setUp(game, resolveOptions(game, PRESETS[game.name]!));
}

/** The first game begun on a date's board, by whatever way. */
export function firstTry(progress: readonly ProgressEntry[], game: string, date: string): Start | undefined {
  const seed = dailySeed(date);
  return progress.find(
    (entry): entry is Start => entry.entry === 'start' && entry.game === game && entry.seed === seed,
  );
}

/** The try that counted, once it is over. */
export function dailyResult(
  progress: readonly ProgressEntry[],
  game: string,
  date: string,
): Result | undefined {
  return resultsIn(progress).find((result) => result.game === game && result.daily === date && result.counts);
}

/** Such as "won in 47 probes, skill 82%". */
export function describeResult(
  progress: readonly ProgressEntry[],
  { id, game, won, moves, gaveUp }: Result,
): string {
  const { unit } = findGame(game);
  const skill = skillsIn(progress).get(id)?.skill;
  const made = count(moves, unit.one, unit.many);
  return `${won ? 'won in' : gaveUp ? 'gave up after' : 'lost after'} ${made}${typeof skill === 'number' ? `, skill ${percent(skill)}` : ''}`;
}

export interface DailyStatus {
  game: Game;
  /** Such as "not played yet". */
  text: string;
  /** Whether playing now would count. */
  isOpen: boolean;
  /** The file of the try that counts, while it is unfinished. */
  resumable?: string;
}

export function dailyStatus(
  folder: DataFolder,
  progress: readonly ProgressEntry[],
  game: Game,
  date: string,
): DailyStatus {
  const result = dailyResult(progress, game.name, date);
  if (result) return { game, text: describeResult(progress, result), isOpen: false };
  const first = firstTry(progress, game.name, date);
  const path = first && (first.path ?? savedGamePath(folder, first.id));
  const summary = path === undefined ? undefined : summariseGame(folder, path);
  if (
    summary &&
    'header' in summary &&
    summary.header.id === first!.id &&
    summary.header.unranked === null &&
    !wasExposed(folder, first!.id, 'revealed') &&
    !summary.outcome
  )
    return { game, text: 'in progress', isOpen: true, resumable: path };
  return first || date !== today()
    ? { game, text: first ? 'played, but not counted' : 'practice only', isOpen: false }
    : { game, text: 'not played yet', isOpen: true };
}
