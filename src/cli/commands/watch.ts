import { Benchmark } from '../../arena/benchmark';
import { addContestFlags, planContest } from '../contest';
import type { ContestFlags } from '../contest';
import type { Register } from '../context';
import { openDashboard } from '../open-dashboard';
import { runBench } from './bench';

export const register: Register = (program, context) => {
  addContestFlags(
    program.command('watch').description('watch strategies and bots race on the same deals'),
  ).action(async (game: string, flags: ContestFlags) => {
    if (context.isPlain) return runBench(context, game, flags);
    const notes: string[] = [];
    const benchmark = new Benchmark(await planContest(context, game, flags, (note) => notes.push(note)));
    await openDashboard(context, { screen: 'watch', benchmark, notes });
  });
};
