import type { Task } from '../../core/host/task';
import type { Thread } from '../../core/host/thread';
import type { Contender } from '../../play/contender';
import type { Recording } from '../../replay/recording';
import type { Extreme } from '../../stats/scoreboard';
import type { Benchmark } from '.';
import { Deals } from './deals';
import { recordingOf, type PlayedGame } from './played-game';
import { contestOf, type ContestService } from './service';

/** A built-in strategy plays a deal the same way every time, so its moves need not be kept. */
export async function playAgain(
  deals: Deals,
  thread: Thread<ContestService>,
  contender: Contender,
  index: number,
): Promise<PlayedGame> {
  const deal = deals.at(index)!;
  const [moves = []] = await thread.call('playDeal', contestOf(deals, [contender]), deal);
  return { player: contender.name, deal, moves };
}

/** A contender's best or worst game so far, ready to be recorded. A strategy plays it again if its moves were not kept. */
export async function extremeGame(
  benchmark: Benchmark,
  thread: Thread<ContestService>,
  place: number,
  extreme: Extreme,
): Promise<Task<Recording>> {
  const { index, moves, fault } = benchmark.scoreboard.tallies[place]!.extremes[extreme]!;
  const { deals, contenders } = benchmark.plan;
  const game = moves
    ? { player: contenders[place]!.name, deal: deals.at(index)!, moves, fault }
    : await playAgain(deals, thread, contenders[place]!, index);
  return recordingOf(deals, game);
}
