import type { FaultFacts, FaultReason } from './faults';
import { costOf, FAULT, NOT_PLAYED } from './score';
import { Moments, type Histogram } from './statistics';

export type Extreme = 'best' | 'worst';

/** What must be kept of an outside contender's game, since it cannot be asked to play it again. */
export interface GameDetails {
  moves?: readonly unknown[];
  fault?: FaultFacts;
}

/** One deal, as every contender played it. */
export interface DealResult {
  index: number;
  mostMoves: number;
  scores: readonly number[];
  detailsOf?(contender: number): GameDetails | undefined;
}

/** One contender's results, in memory that does not grow with the number of games. */
class Tally {
  faults = 0;
  notPlayed = 0;
  /** In the order that each kind first occurred. */
  readonly faultReasons: FaultReason[] = [];
  /** Of every game. */
  readonly costs = new Moments();
  /** Of won games. */
  readonly moves = new Moments();
  /** The first of its cheapest and of its costliest games. */
  readonly extremes: Partial<Record<Extreme, { index: number; cost: number; isWon: boolean } & GameDetails>> =
    {};
  private readonly counts: number[] = [];

  add(index: number, score: number, cost: number, details?: GameDetails): void {
    this.costs.add(cost);
    if (score === NOT_PLAYED) return void this.notPlayed++;
    if (score === FAULT) this.addFault(details?.fault);
    if (score >= 0) {
      this.moves.add(score);
      this.counts[score] = (this.counts[score] ?? 0) + 1;
    }
    const { best, worst } = this.extremes;
    if (!best || cost < best.cost) this.extremes.best = { ...details, index, cost, isWon: score >= 0 };
    if (!worst || cost > worst.cost) this.extremes.worst = { ...details, index, cost, isWon: score >= 0 };
  }

  get histogram(): Histogram {
    return this.counts.flatMap((count, moves): Histogram => [[moves, count]]);
  }

  private addFault(fault: FaultFacts | undefined): void {
    this.faults++;
    if (!fault) return;
    const { kind, summary, gameNumber, stderr } = fault;
    const known = this.faultReasons.find((reason) => reason.kind === kind);
    if (known) known.games++;
    else this.faultReasons.push({ kind, games: 1, gameNumber, summary, stderr });
  }
}

/** The later contender's figure less the earlier one's: its cost on every deal, and its moves where both won. */
export type Differences = Record<'costs' | 'moves', Moments>;

/** Every contender's tally, and their differences deal by deal. */
export class Scoreboard {
  readonly tallies: Tally[];
  private readonly pairs: Differences[][];

  constructor(contenders: number) {
    this.tallies = Array.from({ length: contenders }, () => new Tally());
    this.pairs = this.tallies.map((_, index) =>
      Array.from({ length: index }, () => ({ costs: new Moments(), moves: new Moments() })),
    );
  }

  add(deal: DealResult): void {
    const { index, mostMoves, scores } = deal;
    for (let a = 0; a < scores.length; a++) {
      const score = scores[a]!;
      const cost = costOf(score, mostMoves);
      this.tallies[a]!.add(index, score, cost, deal.detailsOf?.(a));
      for (let b = 0; b < a; b++) {
        const pair = this.pairs[a]![b]!;
        pair.costs.add(cost - costOf(scores[b]!, mostMoves));
        if (score >= 0 && scores[b]! >= 0) pair.moves.add(score - scores[b]!);
      }
    }
  }

  pair(a: number, b: number): Differences {
    return this.pairs[Math.max(a, b)]![Math.min(a, b)]!;
  }
}
