import { UsageError } from '../../core/errors';
import type { Setup } from '../../core/game';
import { startMatch, type Match } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import { LIMITS } from '../../core/limits';
import { grouped } from '../../core/text';
import { Session, type Deal, type Recorder } from '../../play/session';

/** Which games a benchmark plays. Plain data, so that it can be sent to a worker. */
export type DealSource =
  { kind: 'seeded'; games: number } | { kind: 'exact' } | { kind: 'given'; deals: readonly Deal[] };

/** Deals are taken this far apart, so that a stopped run is still a fair sample. Being prime, it reaches each once. */
const EXACT_STRIDE = 1_000_003;

/** The games of a benchmark, by their index. Every contender meets the same ones. */
export class Deals {
  /** One past the last index. In an exact run, some indices hold no legal deal. */
  readonly span: number;

  constructor(
    readonly setup: Setup,
    readonly seed: string,
    readonly source: DealSource,
  ) {
    if (source.kind === 'exact') this.span = exactSpan(setup);
    else this.span = source.kind === 'seeded' ? source.games : source.deals.length;
  }

  at(index: number): Deal | undefined {
    const { source } = this;
    if (source.kind === 'seeded') return { gameNumber: index + 1 };
    if (source.kind === 'given') return source.deals[index];
    return this.numbered(((index * EXACT_STRIDE) % this.span) + 1);
  }

  /** The first deal from an index on. At `end` it goes round to the start. */
  firstFrom(from: number, end = this.span): { index: number; deal: Deal } {
    for (let index = from; ; index++) {
      const deal = this.at(index % end);
      if (deal) return { index: index % end, deal };
    }
  }

  /** The deal that reports call game so-and-so. */
  numbered(gameNumber: number): Deal | undefined {
    const { source } = this;
    if (source.kind === 'given') return source.deals.find((deal) => deal.gameNumber === gameNumber);
    if (gameNumber > this.span) return undefined;
    if (source.kind === 'seeded') return { gameNumber };
    const board = this.setup.rules.allDeals!.board(gameNumber - 1);
    return board === undefined ? undefined : { gameNumber, board };
  }

  /** For a deal that several will play, since dealing a large board takes time. */
  withBoard({ gameNumber, board }: Deal): Deal {
    return { gameNumber, board: board ?? this.setup.rules.deal(chanceOf(this.seed, gameNumber)('deal')) };
  }

  session(deal: Deal, recorder?: Recorder): Session {
    return new Session(this.start(deal), deal, recorder);
  }

  start({ gameNumber, board }: Deal): Match {
    return startMatch(this.setup.rules, chanceOf(this.seed, gameNumber), board);
  }
}

function exactSpan({ game, rules }: Setup): number {
  if (!rules.allDeals) {
    throw new UsageError(
      `${game.title} has too many games for --exact: chance goes on after the deal. Use --games.`,
    );
  }
  if (rules.allDeals.span > LIMITS.exactDeals) {
    throw new UsageError(
      `There are too many deals for --exact: up to ${rules.allDeals.span.toExponential(1)}, ` +
        `and the limit is ${grouped(LIMITS.exactDeals)}. Use --games.`,
    );
  }
  return rules.allDeals.span;
}
