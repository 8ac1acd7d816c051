import type { State } from '../core/rules';
import { count } from '../core/text';
import type { Recording } from '../replay/recording';
import { costOf, scoreOf } from '../stats/score';
import type { ProgressEntry, Result } from '../store/progress';

export interface DuelRecord {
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
export function duelRecords(progress: readonly ProgressEntry[]): DuelRecord[] {
  const records = new Map<string, DuelRecord>();
  for (const { opponent, won, counts } of resultsIn(progress)) {
    if (opponent === undefined || !counts) continue;
    const record = records.get(opponent) ?? { opponent, wins: 0, losses: 0 };
    record[won ? 'wins' : 'losses']++;
    records.set(opponent, record);
  }
  return [...records.values()];
}

export function describeRecord(records: readonly DuelRecord[], name: string): string {
  const record = records.find(({ opponent }) => opponent === name);
  return record ? `${count(record.wins, 'win')}, ${count(record.losses, 'loss', 'losses')}` : 'not met yet';
}

/** A finished game, as the record keeps it. */
export function resultOf(recording: Recording, { view }: State, counts: boolean, ended: string): Result {
  const { header, setup } = recording;
  const { won } = view.outcome!;
  return {
    entry: 'result',
    id: header.id,
    game: header.game,
    mode: header.mode,
    options: setup.options,
    ended,
    won,
    moves: view.moves,
    cost: costOf(scoreOf(view), setup.rules.mostMoves(recording.stateAfter(0).view)),
    counts,
    opponent: setup.game.sides?.opponent(setup.options),
  };
}
