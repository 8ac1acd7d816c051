import { clamp } from '../../core/numbers';
import type { Deal } from '../../play/session';
import type { BenchmarkPlan } from '../benchmark';
import type { KeptGames } from './kept-games';
import { Lane } from './lane';

const FIRST_SHARE = 0.45;
/** The highest power of time that the turns may follow. Above it, the first moves would be slow to come. */
const STEEPEST = 2.3;

/** One of a benchmark's deals, with every contender's game shown move for move. It counts for nothing itself. */
export class Race {
  /** One for each contender. */
  readonly lanes: readonly Lane[];
  /** How many moves each lane has been shown, unless it ended sooner. */
  turn = 0;

  constructor(
    { deals, contenders }: BenchmarkPlan,
    kept: KeptGames,
    readonly index: number,
    readonly deal: Deal,
  ) {
    this.lanes = contenders.map(
      (contender) =>
        new Lane(contender, deals, deal, contender.strategy ? undefined : kept.scriptOf(contender, index)),
    );
  }

  /** Goes to a turn, or as near as it can without leaving behind a lane on show whose contender is still thinking. */
  advance(turn: number, shown: readonly Lane[]): void {
    const scripts = shown.map(({ script }) => script);
    const known = scripts.map(({ moves, isComplete }) => (isComplete ? Infinity : moves.length));
    const longest = Math.max(...scripts.map(({ moves }) => moves.length));
    this.turn = Math.max(this.turn, Math.min(turn, longest, ...known));
    for (const lane of this.lanes) lane.follow(Math.floor(this.turn));
  }

  /**
   * The turn to be at when this share of a game's time has passed. The pace quickens, so that the first to finish, who is
   * the one to learn from, has nearly half of the time however long the stragglers take.
   */
  turnAfter(share: number, shown: readonly Lane[]): number {
    const lengths = shown.map(({ script }) => Math.max(1, script.moves.length));
    const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
    const power = clamp(Math.log(shortest / longest) / Math.log(FIRST_SHARE), 1, STEEPEST);
    return longest * ((this.turn / longest) ** (1 / power) + share) ** power;
  }

  /** From 1, among the lanes on show that have won. Those still playing have made at least as many moves. */
  static placingOf(lane: Lane, shown: readonly Lane[]): number {
    const { moves } = lane.session.view;
    return 1 + shown.filter(({ result, session }) => result === 'won' && session.view.moves < moves).length;
  }
}
