import type { Benchmark } from '../../../arena/benchmark';
import type { ContestService } from '../../../arena/benchmark/service';
import { Race } from '../../../arena/race';
import { Alarm } from '../../../core/host/clock';
import { Thread } from '../../../core/host/thread';
import type { Background } from '../../../play/background';
import { Speed } from '../../shell/speed';

const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, Infinity];
/** No beat keeps the keys waiting for longer, whatever speed was asked for. */
const LONGEST_BEAT_MS = 15;
/** How long a finished game stays on show, at a speed that can be followed. */
const LONGEST_REST_MS = 1200;

/** Moves a benchmark along at the viewer's speed: race by race, or flat out on the worker threads. */
export class RaceDriver {
  readonly speed: Speed;
  /** The race on show. Undefined after games that were played out of sight. */
  race: Race | undefined;
  isPaused: boolean;
  /** Each contender's rank before the latest game was counted. */
  lastRanks: readonly number[] = [];
  private isActive = false;
  private isBusy = false;
  private workBegan = 0;
  private readonly beat: Alarm;
  private readonly thread: Thread<ContestService>;

  constructor(
    private readonly background: Background,
    private readonly benchmark: Benchmark,
    pace: number,
    isPaused: boolean,
  ) {
    this.speed = new Speed(SPEEDS, pace);
    this.beat = new Alarm(background.clock);
    this.thread = new Thread(background.threads);
    this.isPaused = isPaused;
    this.work(this.nextRace());
  }

  setActive(isActive: boolean): void {
    this.isActive = isActive;
    this.schedule();
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    this.schedule();
  }

  /** Pauses, and makes one move. */
  step(): void {
    this.isPaused = true;
    this.beat.clear();
    if (!this.isBusy) this.work(this.advance(1));
  }

  close(): void {
    this.thread.close();
    this.background.track(this.benchmark.close());
  }

  schedule(): void {
    this.beat.clear();
    if (!this.isRunning || this.isBusy) return;
    const { moves, ms } = this.speed.beat;
    const isBetweenGames = !this.race || this.race.isOver;
    if (isBetweenGames && moves === Infinity) return this.work(this.runFlatOut());
    const rest = Math.min(LONGEST_REST_MS, (60 * LONGEST_REST_MS) / this.speed.movesPerSecond);
    // The time that the last beat took is part of the wait.
    const wait = Math.max(0, ms - (this.background.clock.now() - this.workBegan));
    this.beat.set(this.race?.isOver ? rest : wait, () => this.work(this.advance(moves)));
  }

  private get isRunning(): boolean {
    return this.isActive && !this.isPaused && !this.benchmark.isComplete;
  }

  private work(task: Promise<void>): void {
    this.isBusy = true;
    this.workBegan = this.background.clock.now();
    this.background.track(
      task.then(() => {
        this.isBusy = false;
        this.schedule();
      }),
    );
  }

  private async advance(moves: number): Promise<void> {
    const { race } = this;
    if (!race || race.isOver) return this.nextRace();
    const { clock } = this.background;
    const deadline = clock.now() + LONGEST_BEAT_MS;
    const { strategies } = this.benchmark.report();
    let made = 0;
    do made += await race.advance(moves - made);
    while (made < moves && !race.isOver && clock.now() < deadline);
    if (race.isOver && strategies[0]!.games > 0) this.lastRanks = strategies.map(({ rank }) => rank);
  }

  private async nextRace(): Promise<void> {
    const race = Race.next(this.benchmark, this.thread);
    this.race = race ?? this.race;
    await race?.advance(0);
  }

  private async runFlatOut(): Promise<void> {
    this.race = undefined;
    this.lastRanks = [];
    await this.benchmark.run(() => {
      this.background.redraw();
      return this.isRunning && this.speed.movesPerSecond === Infinity;
    });
  }
}
