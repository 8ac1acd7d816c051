import type { Benchmark } from '../arena/benchmark';
import { Race } from '../arena/race';
import type { App } from './app';
import { Speed } from './speed';
import { Alarm } from './timers';

const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, Infinity];
/** No beat keeps the keys waiting for longer, whatever speed was asked for. */
const LONGEST_BEAT_MS = 15;
const LONGEST_BOW_MS = 1200;

/** Moves a benchmark along at the viewer's speed: race by race, or flat out on the worker threads. */
export class RaceDriver {
  readonly speed: Speed;
  /** The race on show. Undefined after games that were played out of sight. */
  race: Race | undefined;
  isPaused: boolean;
  private isActive = false;
  private isBusy = false;
  private readonly beat: Alarm;

  constructor(
    private readonly app: App,
    private readonly benchmark: Benchmark,
    pace: number,
  ) {
    this.speed = new Speed(SPEEDS, pace);
    this.beat = new Alarm(app.options.timers);
    this.race = Race.next(benchmark);
    this.isPaused = !app.options.animation;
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

  schedule(): void {
    this.beat.clear();
    if (!this.isRunning || this.isBusy) return;
    const { moves, ms } = this.speed.beat;
    const isBetweenGames = !this.race || this.race.isOver;
    if (isBetweenGames && moves === Infinity) return this.work(this.runFlatOut());
    const bow = Math.min(LONGEST_BOW_MS, (60 * LONGEST_BOW_MS) / this.speed.movesPerSecond);
    this.beat.set(this.race?.isOver ? bow : ms, () => this.work(this.advance(moves)));
  }

  private get isRunning(): boolean {
    return this.isActive && !this.isPaused && !this.benchmark.isComplete;
  }

  private work(task: Promise<void>): void {
    this.isBusy = true;
    this.app.track(
      task.then(() => {
        this.isBusy = false;
        this.schedule();
      }),
    );
  }

  private async advance(moves: number): Promise<void> {
    const { race } = this;
    if (!race || race.isOver) {
      this.race = Race.next(this.benchmark) ?? race;
      return;
    }
    const { timers } = this.app.options;
    const deadline = timers.now() + LONGEST_BEAT_MS;
    let made = 0;
    do await race.step();
    while (++made < moves && !race.isOver && timers.now() < deadline);
  }

  private async runFlatOut(): Promise<void> {
    this.race = undefined;
    await this.benchmark.run(() => {
      this.app.redraw();
      return this.isRunning && this.speed.movesPerSecond === Infinity;
    });
  }
}
