import type { Setup } from '../../core/game';
import { rosterOf } from '../../core/game/lineup';
import type { Options } from '../../core/game/options';
import { setUp } from '../../core/game/setup';
import { pickByName } from '../../core/text';
import { findGame } from '../../games';
import type { Contender, Thoughts } from '../../play/contender';
import { BuiltIn, builtIns } from '../../play/contender/built-in';
import { movesInto, Session, type Deal } from '../../play/session';
import { playBatch, type BatchResult } from './batch';
import { Deals, type DealSource } from './deals';

/** Who plays what, as plain data. Only built-in strategies can be named. */
export interface Contest {
  game: string;
  options: Options;
  strategies: string[];
  seed: string;
}

export function contestOf({ setup, seed }: Deals, contenders: readonly Contender[]): Contest {
  return {
    game: setup.game.name,
    options: setup.options,
    strategies: contenders.map(({ name }) => name),
    seed,
  };
}

/** The built-in strategies' side of benchmarks and races, which runs on a worker. */
export function contestService() {
  /** Kept between calls, so that a worker builds its tables once. */
  let current: { key: string; setup: Setup; contenders: BuiltIn[] } | undefined;
  /** The game that each strategy is going through again, to say what it thought. */
  const followed = new WeakMap<BuiltIn, { session: Session; moves: unknown[] }>();

  function prepare(contest: Contest, source: DealSource) {
    const key = JSON.stringify(contest);
    if (current?.key !== key) {
      const setup = setUp(findGame(contest.game), contest.options);
      const strategies = contest.strategies.map((name) => pickByName('strategy', name, rosterOf(setup.game)));
      current = { key, setup, contenders: builtIns(strategies, setup) };
    }
    return { contenders: current.contenders, deals: new Deals(current.setup, contest.seed, source) };
  }

  return {
    playBatch(contest: Contest, source: DealSource, from: number, to: number): BatchResult[] {
      const { contenders, deals } = prepare(contest, source);
      return contenders.map((contender) => playBatch(contender, deals, from, to));
    },

    /** Each strategy's moves in one whole game. */
    playDeal(contest: Contest, deal: Deal): unknown[][] {
      const { contenders, deals } = prepare(contest, { kind: 'given', deals: [deal] });
      return contenders.map((contender) => {
        const moves: unknown[] = [];
        const session = deals.session(deal, movesInto(moves));
        while (!session.view.outcome) contender.takeTurn(session);
        followed.delete(contender);
        return moves;
      });
    },

    /** What one of the strategies thinks after so many moves of the deal last played. Turns must be asked for in order. */
    thoughtsAt(contest: Contest, deal: Deal, place: number, turn: number): Thoughts {
      const { contenders, deals } = prepare(contest, { kind: 'given', deals: [deal] });
      const contender = contenders[place]!;
      if (!followed.has(contender)) {
        const moves: unknown[] = [];
        followed.set(contender, { session: deals.session(deal, movesInto(moves)), moves });
      }
      const { session, moves } = followed.get(contender)!;
      while (moves.length < turn) contender.takeTurn(session);
      return contender.thoughts(session);
    },
  };
}

export type ContestService = ReturnType<typeof contestService>;
