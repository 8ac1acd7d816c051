import type { Task } from '../core/task';
import type { Thread } from '../core/thread';
import { UNRANKED } from '../play/ranking';
import { Session } from '../play/session';
import { Recording } from '../replay/recording';
import type { Extreme } from '../stats/scoreboard';
import type { Benchmark } from './benchmark';
import { contestOf } from './contest-service';
import type { ContestService } from './contest-service';
import type { Deal, Deals } from './deals';

/** A contender's best or worst game so far, ready to be recorded. A strategy plays it again if its moves were not kept. */
export async function extremeGame(
  benchmark: Benchmark,
  thread: Thread<ContestService>,
  contender: number,
  extreme: Extreme,
): Promise<Task<Recording>> {
  const kept = benchmark.scoreboard.tallies[contender]!.extremes[extreme]!;
  const { deals, strategies } = benchmark.plan;
  const deal = deals.at(kept.position)!;
  const strategy = strategies.slice(contender, contender + 1);
  const moves = kept.moves ?? (await thread.call('playDeal', contestOf(deals, strategy), deal))[0]!;
  return recordingMoves(deals, deal, benchmark.names[contender]!, moves);
}

function* recordingMoves(
  { setup, seed }: Deals,
  { gameNumber, board }: Deal,
  player: string,
  moves: readonly unknown[],
): Task<Recording> {
  const facts = { id: 'benchmark', seed, gameNumber, player, started: new Date().toISOString() };
  const recording = Recording.begin(setup, { ...facts, unranked: UNRANKED.byBot }, board);
  const session = new Session(recording.restartMatch(), gameNumber, recording);
  for (const move of moves) {
    session.playChosen(move);
    yield recording.turns.length / moves.length;
  }
  return recording;
}
