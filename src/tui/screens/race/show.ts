import type { Benchmark } from '../../../arena/benchmark';
import { Race } from '../../../arena/race';
import { KeptGames } from '../../../arena/race/kept-games';
import type { Lane } from '../../../arena/race/lane';
import { Rerun } from '../../../arena/race/rerun';
import type { Background } from '../../../play/background';
import { Dial } from '../../shell/speed';

const GAME_MS = 4400;
/** A finished game stays on show for so long. */
const REST_MS = 1200;
const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8];
const GAMES_BEFORE_RESULTS = 5;

/** One race after another, at the viewer's pace, on the first deals of a benchmark that runs far ahead of it. */
export class Show {
  readonly speed = new Dial(SPEEDS, 1);
  race!: Race;
  /** When each lane was seen to finish, by the clock. */
  readonly finishes = new WeakMap<Lane, number>();
  private gamesShown = 0;
  /** The turn to be at, which a contender that is still thinking may delay. */
  private wanted = 0;
  private restedMs = 0;
  private isThinking = false;
  private readonly kept: KeptGames;
  private readonly rerun: Rerun;

  /** `onShow` gives the contenders whose lanes can be seen. It must be made before the benchmark starts. */
  constructor(
    private readonly background: Background,
    private readonly benchmark: Benchmark,
    private readonly onShow: () => readonly number[],
    public isPaused: boolean,
  ) {
    this.kept = new KeptGames(benchmark);
    this.rerun = new Rerun(benchmark.plan, background.threads);
    this.begin(0);
  }

  get lanes(): Lane[] {
    return this.onShow().map((contender) => this.race.lanes[contender]!);
  }

  /** An input file's games are all shown. */
  get hasShownEnough(): boolean {
    const isFromFile = this.benchmark.plan.deals.source.kind === 'given';
    return this.gamesShown >= Math.min(this.kept.span, isFromFile ? Infinity : GAMES_BEFORE_RESULTS);
  }

  /** Lets so much time pass. Returns whether a new game began. */
  pass(ms: number): boolean {
    const shownMs = this.isPaused ? 0 : ms * this.speed.value;
    if (this.isOver) {
      // Slow motion is for the moves, and would only drag out the rest.
      this.restedMs += this.isPaused ? 0 : Math.max(ms, shownMs);
      if (this.restedMs < REST_MS) return false;
      this.next();
      return true;
    }
    if (!this.isPaused) this.wanted = this.race.turnAfter(shownMs / GAME_MS, this.lanes);
    this.catchUp();
    return false;
  }

  /** Pauses, and makes one move. */
  step(): void {
    this.isPaused = true;
    if (this.isOver) return this.next();
    this.wanted = Math.floor(this.race.turn) + 1;
    this.catchUp();
  }

  next(): void {
    this.gamesShown++;
    this.begin(this.race.index + 1);
  }

  /** Brings the lanes and their thoughts to the turn that is wanted. */
  catchUp(): void {
    const { lanes, background } = this;
    const playing = lanes.filter(({ result }) => !result);
    this.race.advance(this.wanted, lanes);
    for (const lane of playing) if (lane.result) this.finishes.set(lane, background.clock.now());
    if (!this.isThinking && this.unthought) background.track(this.think());
  }

  close(): Promise<void> {
    return this.rerun.close();
  }

  private get isOver(): boolean {
    return this.lanes.every(({ result }) => result);
  }

  /** Of the lanes whose thoughts are out of date, the one that has waited longest. Reasons matter only in a pause. */
  private get unthought(): Lane | undefined {
    const stale = this.lanes.filter(
      ({ contender: { strategy }, thoughts, track }) =>
        thoughts.turn !== track.length && (this.isPaused || !strategy || strategy.hasBelief),
    );
    return stale.sort((a, b) => (a.thoughts.turn ?? -1) - (b.thoughts.turn ?? -1))[0];
  }

  private async think(): Promise<void> {
    this.isThinking = true;
    for (let lane = this.unthought; lane; lane = this.unthought) await this.rerun.think(lane);
    this.isThinking = false;
  }

  /** With the first deal from this index on. After the last that can be shown, it starts again. */
  private begin(from: number): void {
    const { plan } = this.benchmark;
    const { index, deal } = plan.deals.firstFrom(from, this.kept.span);
    this.race = new Race(plan, this.kept, index, plan.deals.withBoard(deal));
    this.wanted = this.restedMs = 0;
    this.background.track(
      this.rerun.writeScripts(this.race.deal, this.race.lanes).then(() => this.catchUp()),
    );
  }
}
