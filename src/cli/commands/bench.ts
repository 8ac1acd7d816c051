import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Benchmark } from '../../arena/benchmark';
import { describeFault } from '../../arena/fault';
import type { Guest } from '../../arena/guest';
import { Tournament } from '../../arena/tournament';
import { causeOf, UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { STATUS_AFTER } from '../../core/signals';
import { benchCsv, benchText } from '../../plain/bench';
import { leaderboardPage } from '../../plain/leaderboard/page';
import { ProgressBar } from '../../plain/progress';
import type { BenchmarkReport } from '../../stats/report';
import { addContestFlags, planContest } from '../contest';
import type { ContestFlags, PlannedContest } from '../contest';
import type { Context, Register } from '../context';
import { choiceFlag } from '../flags';
import { outputFlag, writeResults } from '../output';
import { PerGameFile } from '../per-game';
import { KEEP_CHOICES, RecordFolder } from '../record-folder';
import type { Keep } from '../record-folder';
import { sameCommand } from '../same-command';

const FAULTS_SHOWN = 5;
const PROGRESS_MS = 120;

interface BenchFlags extends ContestFlags {
  perGame?: string;
  recordDir?: string;
  keep?: Keep;
}

function checkFiles({ keep, recordDir, perGame, output, input }: BenchFlags): void {
  if (keep && recordDir === undefined)
    throw new UsageError('--keep needs --record-dir DIR, to keep the games in.');
  if (perGame !== undefined && [output, input].some((path) => path && resolve(path) === resolve(perGame)))
    throw new UsageError('--per-game needs a file of its own: not that of --output or --input.');
}

function reportFaults(guests: readonly Guest[], note: (...lines: string[]) => void): void {
  for (const guest of guests) {
    let faults = 0;
    guest.onFault = (fault) => {
      if (++faults <= FAULTS_SHOWN || fault.isLast) note(...describeFault(guest.name, fault));
      else if (faults === FAULTS_SHOWN + 1) note(`${guest.name}: further faults are only counted.`);
    };
  }
}

function resultLines(context: Context, command: Command, game: Game, report: BenchmarkReport): string[] {
  const { format, game: onlyGame } = command.opts<BenchFlags>();
  if (format === 'json') return [JSON.stringify(report)];
  if (format === 'csv') return benchCsv(report);
  if (format === 'text') return benchText(game, report, context.isAscii, onlyGame);
  return [leaderboardPage(game, report, sameCommand(command, game.name, report.seed), onlyGame)];
}

async function runTournament(
  context: Context,
  command: Command,
  { plan, order }: PlannedContest,
): Promise<void> {
  const { console } = context;
  const flags = command.opts<BenchFlags>();
  const { perGame, recordDir, keep = 'all' } = flags;
  const tournament = new Tournament(plan, order);
  const progress = new ProgressBar(console.streams.stderr);
  const note = (...lines: string[]) => {
    progress.clear();
    console.note(...lines);
  };
  // A full disk costs the file, and not the run.
  const onFailure = (error: unknown) => {
    note(`gridseek: ${causeOf(error)}. Nothing more is written there.`);
    context.exitStatus ||= 1;
  };
  const games =
    recordDir === undefined ? undefined : new RecordFolder(recordDir, keep, plan.deals, order, onFailure);
  const rows = perGame === undefined ? undefined : new PerGameFile(perGame, order, onFailure);

  let isStopped = false;
  context.onInterrupt = () => {
    context.exitStatus = STATUS_AFTER.SIGINT;
    isStopped = true;
    tournament.stop();
  };
  reportFaults(plan.bots, note);
  if (flags.seed === undefined) note(`Seed: ${plan.deals.seed}`);
  // By the clock, because one game on a large board can take minutes.
  const ticker = setInterval(() => progress.update(tournament.progress), PROGRESS_MS);
  try {
    await tournament.run({ onRows: rows?.add.bind(rows), onGuestGame: games?.addGuestGame.bind(games) });
  } finally {
    clearInterval(ticker);
    progress.clear();
    rows?.close();
  }
  if (tournament.leftOut.length > 0) note(`Stopped too soon to rank: ${tournament.leftOut.join(', ')}.`);

  try {
    writeResults(context, flags, resultLines(context, command, plan.deals.setup.game, tournament.report()));
  } finally {
    if (games) await finishRecording(context, games, tournament.benchmark, () => isStopped);
  }
}

async function finishRecording(
  { console }: Context,
  games: RecordFolder,
  benchmark: Benchmark,
  isStopped: () => boolean,
): Promise<void> {
  const progress = new ProgressBar(console.streams.stderr);
  await games.complete(benchmark, (share) => {
    progress.update(share);
    return !isStopped();
  });
  progress.clear();
  console.note(games.summary);
}

/** `command` is `bench`, or `watch` without a terminal. */
export async function runBench(context: Context, gameName: string, command: Command): Promise<void> {
  const flags = command.opts<BenchFlags>();
  checkFiles(flags);
  const contest = await planContest(context, gameName, flags, (note) => context.console.note(note));
  await runTournament(context, command, contest).finally(() => contest.cleanUp());
}

export const register: Register = (program, context) => {
  const command = program.command('bench').description('measure strategies and bots on the same deals');
  addContestFlags(command)
    .addOption(outputFlag())
    .option('--per-game <FILE>', 'write a CSV row for each contender in each game')
    .option('--record-dir <DIR>', 'keep games there, as recordings')
    .addOption(
      choiceFlag('--keep <WHICH>', KEEP_CHOICES, "all, each contender's worst, or faults (default: all)"),
    )
    .action((game: string) => runBench(context, game, command));
};
