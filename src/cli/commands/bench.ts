import { Benchmark } from '../../arena/benchmark';
import type { BenchmarkPlan } from '../../arena/benchmark';
import { describeFault } from '../../arena/bots/bot';
import { STATUS_AFTER } from '../../core/signals';
import { benchCsv, benchText } from '../../plain/bench';
import { ProgressBar } from '../../plain/progress';
import { addContestFlags, planContest } from '../contest';
import type { ContestFlags } from '../contest';
import type { Context, Register } from '../context';

const FAULTS_SHOWN = 5;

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
  // One job needs no thread but this one.
  const benchmark = new Benchmark(plan.threads > 1 ? plan : { ...plan, threads: 0 });
  if (flags.seed === undefined) console.note(`Seed: ${plan.deals.seed}`);

  const progress = new ProgressBar(console.streams.stderr);
  reportFaults(context, plan, progress);
  context.onInterrupt = () => {
    context.exitStatus = STATUS_AFTER.SIGINT;
    void benchmark.close();
  };
  try {
    await benchmark.run(() => {
      progress.update(benchmark.position / plan.deals.span);
      return true;
    });
  } finally {
    progress.clear();
    await benchmark.close();
  }

  const report = benchmark.report();
  if (flags.format === 'json') console.print([JSON.stringify(report)]);
  else
    console.print(
      flags.format === 'csv' ? benchCsv(report) : benchText(plan.deals.setup.game, report, context.isAscii),
    );
}

export const register: Register = (program, context) => {
  addContestFlags(
    program.command('bench').description('measure strategies and bots on the same deals'),
  ).action((game: string, flags: ContestFlags) => runBench(context, game, flags));
};
