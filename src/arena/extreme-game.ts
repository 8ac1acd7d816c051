import type { GameEvent } from '../core/rules';
import { playChosen, searcherFor } from '../core/strategy';
import { Recording } from '../replay/recording';
import type { Extreme } from '../stats/scoreboard';
import type { Benchmark } from './benchmark';

/** A contender's best or worst game so far. A strategy's is played again from the seed, and a bot's from its moves. */
export function recordExtreme(
  benchmark: Benchmark,
  contender: number,
  extreme: Extreme,
): Recording | undefined {
  const kept = benchmark.scoreboard.tallies[contender]?.extremes[extreme];
  if (!kept) return undefined;
  const { deals, strategies } = benchmark.plan;
  const { gameNumber, board } = deals.at(kept.position)!;
  const player = benchmark.names[contender]!;
  const facts = { id: 'benchmark', seed: deals.seed, gameNumber, player, started: new Date().toISOString() };
  const recording = Recording.begin(deals.setup, { ...facts, unranked: 'a bot played it' }, board);

  const match = recording.restartMatch();
  const record = (move: unknown) => {
    const events: GameEvent[] = [];
    playChosen(match, move, events);
    recording.addTurn(move, events, 0);
  };
  const strategy = strategies[contender];
  if (!strategy) {
    kept.moves?.forEach(record);
  } else if (!match.view.outcome) {
    const searcher = searcherFor(match, strategy.name, benchmark.player.startOf(strategy, deals));
    while (!match.view.outcome) record(searcher.choose());
  }
  return recording;
}
