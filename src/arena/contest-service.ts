import { rosterOf } from '../core/lineup';
import type { Options } from '../core/options';
import type { Painter } from '../core/presentation';
import { setUp } from '../core/setup';
import type { Setup } from '../core/setup';
import type { Strategy } from '../core/strategy';
import { pickByName } from '../core/text';
import { findGame } from '../games';
import { movesInto, Session } from '../play/session';
import { StrategyPlayer } from '../play/strategy-player';
import type { Thoughts } from '../play/strategy-player';
import { BatchPlayer } from './batch';
import type { BatchResult } from './batch';
import { Deals } from './deals';
import type { Deal, DealSource } from './deals';

/** Who plays what, as plain data. Only built-in strategies can be named. */
export interface Contest {
  game: string;
  options: Options;
  strategies: string[];
  seed: string;
}

export function contestOf({ setup, seed }: Deals, strategies: readonly Strategy[]): Contest {
  return {
    game: setup.game.name,
    options: setup.options,
    strategies: strategies.map(({ name }) => name),
    seed,
  };
}

/** No call keeps the picture waiting for longer, however many rounds were asked for. */
const LONGEST_ADVANCE_MS = 30;

/** The built-in strategies' side of benchmarks and races, which runs on a worker. */
export function contestService() {
  /** Kept between calls, so that a worker builds its tables once. */
  let current: { key: string; setup: Setup; player: BatchPlayer; painter?: Painter } | undefined;
  let racers: { player: StrategyPlayer; session: Session; moves: unknown[] }[] = [];

  function prepare(contest: Contest, source: DealSource) {
    const key = JSON.stringify(contest);
    if (current?.key !== key) {
      const game = findGame(contest.game);
      const strategies = contest.strategies.map((name) => pickByName('strategy', name, rosterOf(game)));
      current = { key, setup: setUp(game, contest.options), player: new BatchPlayer(strategies) };
    }
    return { player: current.player, deals: new Deals(current.setup, contest.seed, source) };
  }

  function startRace(contest: Contest, deal: Deal): void {
    const { player, deals } = prepare(contest, { kind: 'given', deals: [deal] });
    racers = player.strategies.map((strategy) => {
      const moves: unknown[] = [];
      const session = new Session(deals.start(deal), deal.gameNumber, movesInto(moves));
      return {
        player: new StrategyPlayer(strategy.name, player.startOf(strategy, deals), session.match),
        session,
        moves,
      };
    });
  }

  /** Whether anyone had a move left to make. */
  function playRound(): boolean {
    const playing = racers.filter(({ session }) => !session.view.outcome);
    for (const { player, session } of playing) player.takeTurn(session);
    return playing.length > 0;
  }

  return {
    playBatch(contest: Contest, source: DealSource, from: number, to: number): BatchResult[] {
      const { player, deals } = prepare(contest, source);
      return player.play(deals, from, to);
    },

    startRace,

    /** Up to so many moves of each strategy, and what each then thinks. */
    advanceRace(rounds: number): { moves: unknown[]; thoughts: Thoughts }[] {
      const deadline = performance.now() + LONGEST_ADVANCE_MS;
      for (let round = 0; round < rounds && playRound(); round++) if (performance.now() > deadline) break;
      const { game, options } = current!.setup;
      const painter = (current!.painter ??= game.present(options).painter);
      return racers.map(({ player, moves }) => ({
        moves: moves.splice(0),
        thoughts: player.thoughts(painter),
      }));
    },

    /** Each strategy's moves in one whole game. */
    playDeal(contest: Contest, deal: Deal): unknown[][] {
      startRace(contest, deal);
      while (playRound());
      return racers.map(({ moves }) => moves);
    },
  };
}

export type ContestService = ReturnType<typeof contestService>;
