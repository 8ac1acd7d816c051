import { Benchmark } from '../../arena/benchmark';
import type { BenchmarkPlan } from '../../arena/benchmark';
import { describeFault } from '../../arena/bot';
import { STATUS_AFTER } from '../../core/signals';
import { benchCsv, benchText } from '../../plain/bench';
import { ProgressBar } from '../../plain/progress';
import { addContestFlags, planContest } from '../contest';
import type { ContestFlags } from '../contest';
import type { Context, Register } from '../context';
import { outputFlag, writeResults } from '../output';

const FAULTS_SHOWN = 5;
const PROGRESS_MS = 120;

function reportFaults({ console }: Context, plan: BenchmarkPlan, progress: ProgressBar): void {
  for (const bot of plan.bots) {
    let faults = 0;
    bot.onFault = (fault) => {
      progress.clear();
      if (++faults <= FAULTS_SHOWN || fault.isLast) console.note(...describeFault(bot.name, fault));
      else if (faults === FAULTS_SHOWN + 1) console.note(`${bot.name}: further faults are only counted.`);
    };
  }
}

export async function runBench(context: Context, gameName: string, flags: ContestFlags): Promise<void> {
  const { console } = context;
  const plan = await planContest(context, gameName, flags, (note) => console.note(note));
  const benchmark = new Benchmark(plan);
  if (flags.seed === undefined) console.note(`Seed: ${plan.deals.seed}`);

  const progress = new ProgressBar(console.streams.stderr);
  reportFaults(context, plan, progress);
  context.onInterrupt = () => {
    context.exitStatus = STATUS_AFTER.SIGINT;
    void benchmark.close();
  };
  // By the clock, because one game on a large board can take minutes.
  const ticker = setInterval(() => progress.update(benchmark.position / plan.deals.span), PROGRESS_MS);
  try {
    await benchmark.run();
  } finally {
    clearInterval(ticker);
    progress.clear();
    await benchmark.close();
  }

  const report = benchmark.report();
  if (flags.format === 'json') return writeResults(context, flags, [JSON.stringify(report)]);
  const { game } = plan.deals.setup;
  writeResults(
    context,
    flags,
    flags.format === 'csv' ? benchCsv(report) : benchText(game, report, context.isAscii),
  );
}

export const register: Register = (program, context) => {
  addContestFlags(program.command('bench').description('measure strategies and bots on the same deals'))
    .addOption(outputFlag())
    .action((game: string, flags: ContestFlags) => runBench(context, game, flags));
};
