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

/** No call keeps the picture waiting for longer, however many rounds were asked for. */
const LONGEST_ADVANCE_MS = 30;

/** The built-in strategies' side of benchmarks and races, which runs on a worker. */
export function contestService() {
  /** Kept between calls, so that a worker builds its tables once. */
  let current: { key: string; setup: Setup; contenders: BuiltIn[] } | undefined;
  let racers: { contender: BuiltIn; session: Session; moves: unknown[] }[] = [];

  function prepare(contest: Contest, source: DealSource) {
    const key = JSON.stringify(contest);
    if (current?.key !== key) {
      const setup = setUp(findGame(contest.game), contest.options);
      const strategies = contest.strategies.map((name) => pickByName('strategy', name, rosterOf(setup.game)));
      current = { key, setup, contenders: builtIns(strategies, setup) };
    }
    return { contenders: current.contenders, deals: new Deals(current.setup, contest.seed, source) };
  }

  function startRace(contest: Contest, deal: Deal): void {
    const { contenders, deals } = prepare(contest, { kind: 'given', deals: [deal] });
    racers = contenders.map((contender) => {
      const moves: unknown[] = [];
      return { contender, session: deals.session(deal, movesInto(moves)), moves };
    });
  }

  /** Whether anyone had a move left to make. */
  function playRound(): boolean {
    const playing = racers.filter(({ session }) => !session.view.outcome);
    for (const { contender, session } of playing) contender.takeTurn(session);
    return playing.length > 0;
  }

  return {
    playBatch(contest: Contest, source: DealSource, from: number, to: number): BatchResult[] {
      const { contenders, deals } = prepare(contest, source);
      return contenders.map((contender) => playBatch(contender, deals, from, to));
    },

    startRace,

    /** Up to so many moves of each strategy, and what each then thinks. */
    advanceRace(rounds: number): { moves: unknown[]; thoughts: Thoughts }[] {
      const deadline = performance.now() + LONGEST_ADVANCE_MS;
      for (let round = 0; round < rounds && playRound(); round++) if (performance.now() > deadline) break;
      return racers.map(({ contender, session, moves }) => ({
        moves: moves.splice(0),
        thoughts: contender.thoughts(session),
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
