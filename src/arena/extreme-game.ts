import type { Task } from '../core/task';
import type { Thread } from '../core/thread';
import type { Recording } from '../replay/recording';
import type { Extreme } from '../stats/scoreboard';
import type { Benchmark } from './benchmark';
import { contestOf } from './contest-service';
import type { ContestService } from './contest-service';
import { recordingOf } from './played-game';
import type { PlayedGame } from './played-game';

/** A built-in strategy plays a deal the same way every time, so its moves need not be kept. */
export async function playAgain(
  { plan: { deals, strategies } }: Benchmark,
  thread: Thread<ContestService>,
  contender: number,
  position: number,
): Promise<PlayedGame> {
  const [strategy, deal] = [strategies[contender]!, deals.at(position)!];
  const [moves = []] = await thread.call('playDeal', contestOf(deals, [strategy]), deal);
  return { player: strategy.name, deal, moves };
}

/** A contender's best or worst game so far, ready to be recorded. A strategy plays it again if its moves were not kept. */
export async function extremeGame(
  benchmark: Benchmark,
  thread: Thread<ContestService>,
  contender: number,
  extreme: Extreme,
): Promise<Task<Recording>> {
  const { position, moves, fault } = benchmark.scoreboard.tallies[contender]!.extremes[extreme]!;
  const { deals } = benchmark.plan;
  const game = moves
    ? { player: benchmark.names[contender]!, deal: deals.at(position)!, moves, fault }
    : await playAgain(benchmark, thread, contender, position);
  return recordingOf(deals, game);
}
