import type { Setup } from '../../core/game';
import type { State } from '../../core/game/rules';
import { sameOptions } from '../../core/game/setup';
import { count } from '../../core/text';
import { curveOf, trendOf } from '../../replay/curve';
import type { Recording } from '../../replay/recording';
import type { Review } from '../../replay/review';
import { costOf, scoreOf } from '../../stats/score';
import type { ProgressEntry, Result, Skill } from '../../store/progress';

export interface OpponentRecord {
  opponent: string;
  wins: number;
  losses: number;
}

/** A game counts once, however often it was entered. */
export function resultsIn(progress: readonly ProgressEntry[]): Result[] {
  const results = new Map<string, Result>();
  for (const entry of progress)
    if (entry.entry === 'result' && !results.has(entry.id)) results.set(entry.id, entry);
  return [...results.values()];
}

/** For each opponent, in the order in which they were first met. */
export function opponentRecords(progress: readonly ProgressEntry[]): OpponentRecord[] {
  const records = new Map<string, OpponentRecord>();
  for (const { opponent, won, counts } of resultsIn(progress)) {
    if (opponent === undefined || !counts) continue;
    const record = records.get(opponent) ?? { opponent, wins: 0, losses: 0 };
    record[won ? 'wins' : 'losses']++;
    records.set(opponent, record);
  }
  return [...records.values()];
}

export function describeRecord(records: readonly OpponentRecord[], name: string): string {
  const record = records.find(({ opponent }) => opponent === name);
  return record ? `${count(record.wins, 'win')}, ${count(record.losses, 'loss', 'losses')}` : 'not met yet';
}

/** A finished game, as the record keeps it. */
export function resultOf(recording: Recording, { view }: State, counts: boolean, ended: string): Result {
  const { header, setup } = recording;
  const { won, ending } = view.outcome!;
  return {
    entry: 'result',
    id: header.id,
    game: header.game,
    mode: header.mode,
    options: setup.options,
    ended,
    // Sugar's Win button ends a game with the winning message, but nobody has won.
    won: won && ending !== 'declared',
    moves: view.moves,
    cost: costOf(scoreOf(view), setup.rules.mostMoves(recording.stateAfter(0).view)),
    counts,
    opponent: setup.game.seats?.opponent(setup.options),
    daily: header.daily,
    gaveUp: ['gave up', 'abandoned'].includes(ending) || undefined,
  };
}

/** Raised when the coach's grades change, so that games whose recordings remain are graded again. */
const COACH_VERSION = 2;

/** A game's grade, as the record keeps it. There is no review of a game that the coach cannot grade. */
export function skillEntry(id: string, review: Review | undefined): Skill {
  const skill = review?.summary.skill ?? null;
  return {
    entry: 'skill',
    id,
    skill,
    coach: COACH_VERSION,
    trend: skill === null ? undefined : trendOf(curveOf(review!)),
  };
}

/** Each game's latest grade, by its id. */
export function skillsIn(progress: readonly ProgressEntry[]): Map<string, Skill> {
  return new Map(progress.flatMap((entry) => (entry.entry === 'skill' ? [[entry.id, entry]] : [])));
}

/** The ids of the games that need no more grading. */
export function gradedIn(progress: readonly ProgressEntry[]): Set<string> {
  const skills = [...skillsIn(progress).values()];
  return new Set(skills.filter(({ coach = 1 }) => coach >= COACH_VERSION).map(({ id }) => id));
}

/** The mean cost of the solo games that counted under these rules. */
export function ownMean(
  progress: readonly ProgressEntry[],
  { game, options }: Pick<Setup, 'game' | 'options'>,
): { cost: number; games: number; wins: number } | undefined {
  const results = resultsIn(progress).filter(
    (result) =>
      result.counts &&
      !result.mode &&
      result.game === game.name &&
      sameOptions(game, result.options, options),
  );
  const cost = results.reduce((sum, result) => sum + result.cost, 0) / results.length;
  return results.length > 0
    ? { cost, games: results.length, wins: results.filter(({ won }) => won).length }
    : undefined;
}
