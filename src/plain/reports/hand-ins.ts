import { clockTime, count, printable } from '../../core/text';
import { UNREAD_HAND_IN, type HandIn } from '../../play/hand-in';
import { csvLines } from './csv';
import { alignColumns } from './table';

function textRow(verdict: HandIn): string[] {
  const { file, player, game, options, gameNumber, result, moves, points, seconds, help } = verdict;
  const deal = gameNumber === 1 ? '' : `, game ${gameNumber}`;
  const stands = verdict.checked === 'rules' ? 'stands' : 'stands, by its structure only';
  const cells = [
    ...[file, player, game && `${game} (${options})${deal}`, result, moves, points],
    ...[seconds === null ? null : clockTime(1000 * seconds), help.join('; ') || null],
    [verdict.ok ? stands : `FAILS: ${verdict.problem}`, ...verdict.flags].join('; FLAGGED: '),
  ];
  return cells.map((cell) => printable(String(cell ?? '-')));
}

function asText(verdicts: readonly HandIn[]): string[] {
  const headings = ['file', 'player', 'game', 'result', 'moves', 'points', 'time', 'help', 'verdict'];
  const failures = verdicts.filter(({ ok }) => !ok).length;
  const flagged = verdicts.filter(({ flags }) => flags.length > 0).length;
  return [
    ...alignColumns([headings, ...verdicts.map(textRow)], 'llllrrrll'),
    `${count(verdicts.length, 'file')}: ${count(verdicts.length - failures, 'stands', 'stand')}, ${count(failures, 'fails', 'fail')}.` +
      (flagged > 0 ? ` ${count(flagged, 'is', 'are')} flagged.` : ''),
  ];
}

function asCsv(verdicts: readonly HandIn[]): string[] {
  const columns = Object.keys(UNREAD_HAND_IN) as (keyof HandIn)[];
  const rows = verdicts.map((verdict) => {
    const cells = {
      ...verdict,
      file: printable(verdict.file),
      help: verdict.help.join('; '),
      flags: verdict.flags.join('; '),
    };
    return columns.map((column) => cells[column]);
  });
  return csvLines([columns, ...rows]);
}

export function verdictLines(verdicts: readonly HandIn[], format: string): string[] {
  if (format === 'json') return [JSON.stringify({ recordings: verdicts }, null, 2)];
  return format === 'csv' ? asCsv(verdicts) : asText(verdicts);
}
