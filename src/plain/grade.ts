import { count } from '../core/text';
import { indented, type Marks, type Status } from '../grade/marks';
import { csvLines } from './csv';
import { alignColumns } from './table';

const namesWith = ({ checks }: Marks, wanted: Status) =>
  checks.filter(({ status }) => status === wanted).map(({ check }) => check);

/** One student's part of the report, which can be sent as it is. */
function feedback({ name, score, checks }: Marks): string[] {
  // Skipped checks come last, and share a line if they share a reason.
  const isSkipped = ({ status }: Marks['checks'][number]) => Number(status === 'skip');
  const groups = new Map<string, Marks['checks']>();
  for (const each of checks.toSorted((a, b) => isSkipped(a) - isSkipped(b))) {
    const key = each.status === 'skip' ? each.detail : each.check;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const lines = [...groups.values()].flatMap((group) => {
    const { status, detail } = group[0]!;
    const names = group.map(({ check }) => check).join(', ');
    const [first, ...rest] = detail.split('\n');
    const label = status === 'fail' ? 'FAIL' : status;
    return [`${label}  ${names}: ${first}`, ...rest.map((line) => `      ${line}`)];
  });
  return [`${name}: ${score} of 100`, ...indented(lines)];
}

export function gradeText(everyone: readonly Marks[]): string[] {
  if (everyone.length === 1) return feedback(everyone[0]!);
  const rows = everyone.map((marks) => [
    marks.name,
    String(marks.score),
    namesWith(marks, 'fail').join(', '),
  ]);
  const passed = everyone.filter(({ ok }) => ok).length;
  return [
    ...everyone.flatMap((marks) => [...feedback(marks), '']),
    ...alignColumns([['submission', 'score', 'failed'], ...rows], 'lrl'),
    '',
    `${passed} of ${count(everyone.length, 'submission')} failed no check.`,
  ];
}

/** A row for each submission, and a column for each check. */
export function gradeCsv(everyone: readonly Marks[], seed: string): string[] {
  const checkNames = everyone[0]?.checks.map(({ check }) => check) ?? [];
  const rows = everyone.map(({ name, ok, score, checks }) => {
    const remarks = checks
      .filter(({ status }) => status === 'fail' || status === 'note')
      .map(({ check, detail }) => `${check}: ${detail.replace(/\n */g, ' ')}`);
    return [name, ok, score, ...checks.map(({ status }) => status), remarks.join(' | '), seed];
  });
  return csvLines([['name', 'ok', 'score', ...checkNames, 'feedback', 'seed'], ...rows]);
}
