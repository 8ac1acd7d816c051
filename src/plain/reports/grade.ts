import { count } from '../../core/text';
import { indented, type Marks, type Status } from '../../grade/marks';
import { excerpt, linesShown } from '../../node/program/captured-run';
import { csvLines } from './csv';
import { alignColumns } from './table';

type Check = Marks['checks'][number];

const BY_HAND = 'by hand';
const LINES_EXHIBITED = 150;
/** A spreadsheet may count on where the other columns are, so these checks come at the end of a row. */
const LAST_COLUMNS = ['menu', 'starts', 'collision'];

const namesWith = ({ checks }: Marks, wanted: Status) =>
  checks.filter(({ status }) => status === wanted).map(({ check }) => check);

const earnedBy = ({ points, share }: Check) => Math.floor(10 * points * share + 1e-9) / 10;

function labelOf({ status, byHand }: Check): string {
  if (byHand !== undefined) return 'HAND';
  return status === 'fail' ? 'FAIL' : status;
}

/** One student's part of the report. */
function checkLines({ name, score, checks }: Marks): string[] {
  // Skipped checks come last, and share a line if they share a reason.
  const isSkipped = ({ status }: Check) => Number(status === 'skip');
  const groups = new Map<string, Check[]>();
  for (const each of checks.toSorted((a, b) => isSkipped(a) - isSkipped(b))) {
    const key = each.status === 'skip' ? each.detail : each.check;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const lines = [...groups.values()].flatMap((group) => {
    const leader = group[0]!;
    const names = group.map(({ check }) => check).join(', ');
    const [first, ...rest] = leader.detail.split('\n');
    const cost =
      leader.status === 'fail' && score !== null ? ` (${earnedBy(leader)} of ${leader.points})` : '';
    return [`${labelOf(leader)}  ${names}${cost}: ${first}`, ...rest.map((line) => `      ${line}`)];
  });
  return [`${name}: ${score === null ? `to be marked ${BY_HAND}` : `${score} of 100`}`, ...indented(lines)];
}

/** A file that can be sent to one student: the checks, and then what the program printed. */
export function feedbackLines(marks: Marks): string[] {
  const exhibits = marks.checks.flatMap(({ check, status, exhibit }) => {
    if (!exhibit) return [];
    const lines = linesShown(exhibit.text);
    const more = lines.length - LINES_EXHIBITED;
    return [
      '',
      ...`${status === 'fail' ? `For "${check}". ` : ''}${exhibit.caption}`.split('\n'),
      '',
      ...indented(excerpt(lines.slice(0, LINES_EXHIBITED))),
      ...(more > 0 ? [`and ${count(more, 'more line')}`] : []),
    ];
  });
  const [heading, ...checks] = checkLines(marks);
  return [`Feedback for ${heading}`, ...checks, ...exhibits];
}

export function gradeText(everyone: readonly Marks[]): string[] {
  if (everyone.length === 1) return checkLines(everyone[0]!);
  const byHand = everyone.filter(({ score }) => score === null);
  const rows = [...byHand, ...everyone.filter(({ score }) => score !== null)].map((marks) => [
    marks.name,
    String(marks.score ?? BY_HAND),
    marks.byHand ?? namesWith(marks, 'fail').join(', '),
  ]);
  const passed = everyone.filter(({ ok }) => ok).length;
  return [
    ...everyone.flatMap((marks) => [...checkLines(marks), '']),
    ...alignColumns([['submission', 'score', 'why'], ...rows], 'lrl'),
    '',
    (byHand.length > 0 ? `Mark ${byHand.length} ${BY_HAND}. ` : '') +
      `${passed} of ${count(everyone.length, 'submission')} failed no check.`,
  ];
}

export function gradeJson(everyone: readonly Marks[], game: string, seed: string): string[] {
  const submissions = everyone.map(({ name, ok, score, byHand, checks }) => ({
    name,
    ok,
    score,
    byHand,
    checks: checks.map((each) => {
      const { check, status, detail, points } = each;
      return { check, status, detail, points, earned: earnedBy(each) };
    }),
  }));
  return [JSON.stringify({ game, seed, submissions })];
}

/** A row for each submission, and a column for each check. */
export function gradeCsv(everyone: readonly Marks[], seed: string): string[] {
  const columns = (checks: readonly Check[], field: 'check' | 'status', areLast: boolean) =>
    checks.filter(({ check }) => LAST_COLUMNS.includes(check) === areLast).map((each) => each[field]);
  const rows = everyone.map(({ name, ok, score, byHand, checks }) => {
    const remarks = checks
      .filter(({ status }) => status === 'fail' || status === 'note')
      .map(({ check, detail }) => `${check}: ${detail.replace(/\n */g, ' ')}`);
    const feedback = [...(byHand === null ? [] : [`Mark ${BY_HAND}`]), ...remarks].join(' | ');
    return [
      name,
      ok,
      score,
      ...columns(checks, 'status', false),
      feedback,
      seed,
      byHand,
      ...columns(checks, 'status', true),
    ];
  });
  const checks = everyone[0]?.checks ?? [];
  const headings = ['name', 'ok', 'score', ...columns(checks, 'check', false), 'feedback', 'seed', 'byHand'];
  return csvLines([[...headings, ...columns(checks, 'check', true)], ...rows]);
}
