import { Benchmark } from '../../arena/benchmark';
import { addContestFlags, planContest, type ContestFlags } from '../contest';
import type { Register } from '../context';
import { openDashboard } from '../open-dashboard';
import { runBench } from './bench';

export const register: Register = (program, context) => {
  const command = program.command('watch').description('watch strategies and bots race on the same deals');
  addContestFlags(command).action(async (game: string, flags: ContestFlags) => {
    if (context.isPlain) return runBench(context, game, command);
    const notes: string[] = [];
    const contest = await planContest(context, game, flags, (note) => notes.push(note));
    try {
      await openDashboard(context, { screen: 'watch', benchmark: new Benchmark(contest.plan), notes });
    } finally {
      contest.cleanUp();
    }
  });
};
