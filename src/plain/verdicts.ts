import { clockTime, count, printable } from '../core/text';
import { csvLines } from './csv';
import { alignColumns } from './table';

/** What `replay --verify` makes of one file. Whatever the file could not show is null. */
export interface Verdict {
  file: string;
  player: string | null;
  game: string | null;
  /** In few words: the nearest preset, and how they differ from it. */
  options: string | null;
  /** Which of its seed's deals it was. A person's game is the first. */
  gameNumber: number | null;
  /** The game's word for its ending, or `unfinished`, or `fault`. */
  result: string | null;
  won: boolean | null;
  moves: number | null;
  points: number | null;
  seconds: number | null;
  help: string[];
  /** Whether every move was decided again, or only the file's structure could be checked. */
  checked: 'rules' | 'structure' | null;
  /** Whether the result stands. */
  ok: boolean;
  problem: string | null;
}

/** For a file that cannot be read. Its keys are in the order of the CSV's columns. */
export const NO_VERDICT: Verdict = {
  file: '',
  player: null,
  game: null,
  options: null,
  gameNumber: null,
  result: null,
  won: null,
  moves: null,
  points: null,
  seconds: null,
  help: [],
  checked: null,
  ok: false,
  problem: null,
};

function textRow(verdict: Verdict): string[] {
  const { file, player, game, options, gameNumber, result, moves, points, seconds, help } = verdict;
  const deal = gameNumber === 1 ? '' : `, game ${gameNumber}`;
  const stands = verdict.checked === 'rules' ? 'stands' : 'stands, by its structure only';
  const cells = [
    ...[file, player, game && `${game} (${options})${deal}`, result, moves, points],
    ...[seconds === null ? null : clockTime(1000 * seconds), help.join('; ') || null],
    verdict.ok ? stands : `FAILS: ${verdict.problem}`,
  ];
  return cells.map((cell) => printable(String(cell ?? '-')));
}

function asText(verdicts: readonly Verdict[]): string[] {
  const headings = ['file', 'player', 'game', 'result', 'moves', 'points', 'time', 'help', 'verdict'];
  const failures = verdicts.filter(({ ok }) => !ok).length;
  return [
    ...alignColumns([headings, ...verdicts.map(textRow)], 'llllrrrll'),
    `${count(verdicts.length, 'file')}: ${count(verdicts.length - failures, 'stands', 'stand')}, ${count(failures, 'fails', 'fail')}.`,
  ];
}

function asCsv(verdicts: readonly Verdict[]): string[] {
  const columns = Object.keys(NO_VERDICT) as (keyof Verdict)[];
  const rows = verdicts.map((verdict) => {
    const cells = { ...verdict, file: printable(verdict.file), help: verdict.help.join('; ') };
    return columns.map((column) => cells[column]);
  });
  return csvLines([columns, ...rows]);
}

export function verdictLines(verdicts: readonly Verdict[], format: string): string[] {
  if (format === 'json') return [JSON.stringify({ recordings: verdicts }, null, 2)];
  return format === 'csv' ? asCsv(verdicts) : asText(verdicts);
}
