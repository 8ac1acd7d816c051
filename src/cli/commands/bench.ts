import { resolve } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../../core/errors';
import type { Game } from '../../core/game';
import { modulePaths } from '../../core/game/lineup';
import { benchCsv, benchText } from '../../plain/reports/bench';
import { leaderboardPage } from '../../plain/reports/leaderboard/page';
import type { BenchmarkReport } from '../../stats/report';
import { addContestFlags, planContest, type ContestFlags } from '../contest';
import { BotHabits } from '../contest/bot-habits';
import { KEEP_CHOICES } from '../contest/record-folder';
import { runTournament, type KeepingFlags } from '../contest/run-tournament';
import { sameCommand } from '../contest/same-command';
import type { Context, Register } from '../context';
import { choiceFlag } from '../flags';
import { checkOutput, outputFlag, reportWriter } from '../output';
import { OUTPUTS } from '../output/kinds';

type BenchFlags = ContestFlags & KeepingFlags;

function checkFiles({ keep, recordDir, perGame, output }: BenchFlags, inputs: readonly string[]): void {
  if (keep && recordDir === undefined)
    throw new UsageError('--keep needs --record-dir DIR, to keep the games in.');
  if (perGame === undefined) return;
  if (output !== undefined && resolve(output) === resolve(perGame))
    throw new UsageError('--per-game needs a file of its own: not that of --output.');
  checkOutput(perGame, OUTPUTS.perGame, inputs);
}

function resultLines(context: Context, command: Command, game: Game, report: BenchmarkReport): string[] {
  const { format, game: onlyGame } = command.opts<BenchFlags>();
  if (format === 'json') return [JSON.stringify(report)];
  if (format === 'csv') return benchCsv(report);
  if (format === 'text') return benchText(game, report, context.isAscii, onlyGame);
  return [leaderboardPage(game, report, sameCommand(command, game.name, report.seed), onlyGame)];
}

/** `command` is `bench`, or `watch` without a terminal. */
export async function runBench(context: Context, gameName: string, command: Command): Promise<void> {
  const flags = command.opts<BenchFlags>();
  const inputs = [flags.input ?? [], modulePaths(flags.strategies ?? '')].flat();
  checkFiles(flags, inputs);
  const write = reportWriter(context, OUTPUTS.bench, flags, inputs);
  const contest = await planContest(context, gameName, flags, (note) => context.console.note(note));
  const { game } = contest.plan.deals.setup;
  const habits = flags.format === 'text' ? BotHabits.of(contest.plan) : undefined;
  // After Ctrl-C, nobody wants to wait for the coach.
  const publish = (report: BenchmarkReport) =>
    write([...resultLines(context, command, game, report), ...((report.complete && habits?.lines()) || [])]);
  await runTournament(context, contest, flags, publish, habits).finally(() => contest.cleanUp());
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
