import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { UsageError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { pickByName, quote } from '../../core/text';
import { assignments, gradeAll } from '../../grade/grade';
import { findSubmissions } from '../../grade/submissions';
import { gradeCsv, gradeText } from '../../plain/grade';
import { ProgressBar } from '../../plain/progress';
import type { Context, Register } from '../context';
import { formatFlag, integerFlag, seedFlag, seedOrFresh } from '../flags';
import { outputFlag, reportWriter, type OutputFlags } from '../output';
import { OUTPUTS } from '../output-kinds';

const NO_SANDBOX = 'There is no sandbox: each submission runs with your rights, and can reach your files.';
const SECONDS = { least: 0.1, usual: 10, most: 3600 };
const REDRAW_MS = 250;

interface GradeFlags extends OutputFlags {
  run?: string;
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

async function runGrade(context: Context, name: string, paths: string[], flags: GradeFlags): Promise<void> {
  const assignment = pickByName('assignment', name, assignments);
  if (flags.run?.trim() === '') throw new UsageError('--run needs a command, such as --run "ruby main.rb".');
  const submissions = findSubmissions(paths);
  const write = reportWriter(context, OUTPUTS.grade, flags, paths);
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
  if (flags.format === 'json')
    return write([JSON.stringify({ game: assignment.name, seed, submissions: marks })]);
  write(flags.format === 'csv' ? gradeCsv(marks, seed) : gradeText(marks));
}

export const register: Register = (program, context) => {
  program
    .command('grade')
    .description("mark each folder's console program against the assignment")
    .argument('<game>', assignments.map(({ name }) => name).join(', '))
    .argument('<DIR...>', 'a folder for each submission, in Java, Python or JavaScript')
    .option(
      '--run <COMMAND>',
      'run this in a copy of each folder, instead of finding and building its program',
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
