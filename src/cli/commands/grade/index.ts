import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { Option } from 'commander';
import { DataError, UsageError } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import { pickByName, printable, quote } from '../../../core/text';
import { assignments, gradeAll } from '../../../grade/grade';
import type { Assignment } from '../../../grade/marks';
import { filesUnder, isFolder } from '../../../node/program/folders';
import { Downloads, type Submission } from '../../../node/program/submissions';
import { expandWildcards } from '../../../node/wildcards';
import { ProgressBar } from '../../../plain/io/progress-bar';
import { gradeCsv, gradeJson, gradeText } from '../../../plain/reports/grade';
import type { Context, Register } from '../../context';
import { formatFlag, integerFlag, seedFlag, seedOrFresh } from '../../flags';
import { outputFlag, reportWriter, type OutputFlags } from '../../output';
import { OUTPUTS } from '../../output/kinds';
import { feedbackWriter } from './feedback-folder';

const NO_SANDBOX = 'There is no sandbox: each submission runs with your rights, and can reach your files.';
const SECONDS = { least: 0.1, usual: 10, most: 3600 };
const REDRAW_MS = 250;

interface GradeFlags extends OutputFlags {
  run?: string;
  feedback?: string;
  seed?: string;
  timeout: number;
  jobs?: number;
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds >= SECONDS.least && seconds <= SECONDS.most) return seconds;
  throw new UsageError(
    `${quote(text)} is invalid: --timeout must be a number of seconds from ${SECONDS.least} to ${SECONDS.most}.`,
  );
}

/** What an earlier run wrote may lie among the students' work. */
function isOwnOutput({ parts }: Submission, { feedback }: GradeFlags): boolean {
  const { path } = parts[0]!;
  const isFeedback = feedback !== undefined && resolve(path) === resolve(feedback) && isFolder(path);
  return isFeedback && filesUnder(path).every((file) => file.endsWith('.txt'));
}

/** Namesakes are told apart by the course site's id, or else by their whole paths. */
function withDistinctNames(submissions: readonly Submission[], downloads: Downloads): Submission[] {
  const names = submissions.map(({ name }) => name);
  return submissions.map((submission) => {
    const { name, id, parts } = submission;
    if (names.indexOf(name) === names.lastIndexOf(name)) return submission;
    return {
      ...submission,
      name: printable(id === undefined ? downloads.knownAs(parts[0]!.path) : `${name} (${id})`),
    };
  });
}

async function runGrade(context: Context, name: string, typed: string[], flags: GradeFlags): Promise<void> {
  const assignment = pickByName('assignment', name, assignments);
  if (flags.run?.trim() === '') throw new UsageError('--run needs a command, such as --run "ruby main.rb".');
  const paths = typed.flatMap(expandWildcards);
  const write = reportWriter(context, OUTPUTS.grade, flags, paths);
  const downloads = new Downloads(assignment.sign, (file) =>
    context.console.note(`${file} is skipped: it is nobody's program.`),
  );
  try {
    const found = (await downloads.submissionsAt(paths)).filter((each) => !isOwnOutput(each, flags));
    if (found.length === 0) throw new DataError('There is no submission to mark.');
    await markAll(context, assignment, withDistinctNames(found, downloads), flags, write);
  } finally {
    downloads.close();
  }
}

async function markAll(
  context: Context,
  assignment: Assignment,
  submissions: readonly Submission[],
  flags: GradeFlags,
  write: (lines: readonly string[]) => void,
): Promise<void> {
  const names = submissions.map(({ name }) => name);
  const writeFeedback = flags.feedback === undefined ? undefined : feedbackWriter(flags.feedback, names);
  context.console.note(NO_SANDBOX);
  const seed = seedOrFresh(context, flags.seed);
  const plan = {
    assignment,
    seed,
    timeoutMs: Math.round(flags.timeout * 1000),
    jobs: flags.jobs ?? Math.min(availableParallelism(), LIMITS.jobs),
    command: flags.run,
  };

  let marked = 0;
  const bar = new ProgressBar(context.console.streams.stderr);
  const redrawing = setInterval(() => bar.update(marked / submissions.length), REDRAW_MS);
  const marks = await gradeAll(submissions, plan, () => marked++).finally(() => {
    clearInterval(redrawing);
    bar.clear();
  });

  if (marks.some(({ ok }) => !ok)) context.exitStatus = 1;
  if (flags.format === 'json') write(gradeJson(marks, assignment.name, seed));
  else write(flags.format === 'csv' ? gradeCsv(marks, seed) : gradeText(marks));
  writeFeedback?.(marks);
}

export const register: Register = (program, context) => {
  program
    .command('grade')
    .description("mark each student's console program against the assignment")
    .argument('<game>', assignments.map(({ name }) => name).join(', '))
    .argument('<PATH...>', "a course site's download, or a folder, zip or source file for each student")
    .option('--feedback <DIR>', 'write a file there for each student')
    .option(
      '--run <COMMAND>',
      'run this in a copy of each submission, instead of finding and building its program',
    )
    .addOption(seedFlag('any text; the same seed gives the same tests'))
    .addOption(
      new Option('--timeout <SECONDS>', 'time for one input file, or for one reply in rescue')
        .argParser(parseSeconds)
        .default(SECONDS.usual),
    )
    .addOption(integerFlag('--jobs <N>', 'submissions marked at once (default: one a core)', 1, LIMITS.jobs))
    .addOption(formatFlag('text', 'json', 'csv'))
    .addOption(outputFlag())
    .addHelpText('after', `\n${NO_SANDBOX}`)
    .action((game: string, paths: string[], flags: GradeFlags) => runGrade(context, game, paths, flags));
};
