import { accessSync, constants, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Benchmark } from '../../arena/benchmark';
import type { Deals } from '../../arena/benchmark/deals';
import { playAgain } from '../../arena/benchmark/extreme-game';
import { recordingOf, type PlayedGame } from '../../arena/benchmark/played-game';
import type { ContestService } from '../../arena/benchmark/service';
import { codeOf } from '../../core/errors';
import { FreeNames } from '../../core/game/lineup';
import { aboutFile, withFile } from '../../core/host/storage';
import { finish } from '../../core/host/task';
import { Thread } from '../../core/host/thread';
import { count, printable } from '../../core/text';
import { workerThreads } from '../../node/threads';
import type { ProgressBar } from '../../plain/io/progress-bar';
import type { Contender } from '../../play/contender';

export const KEEP_CHOICES = ['all', 'worst', 'faults'] as const;
export type Keep = (typeof KEEP_CHOICES)[number];

const EXTENSION = '.jsonl';
/** So many characters fit any file system's limit on a name, even at four bytes each. */
const LONGEST_STEM = 48;

const asFileName = (name: string) =>
  [...name.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-').replace(/^-|-$/g, '')].slice(0, LONGEST_STEM).join('') ||
  'bot';

/** The folder of `--record-dir`. It only ever adds files. */
export class RecordFolder {
  private readonly stems: Map<string, string>;
  private readonly worst = new Map<string, { game: PlayedGame; cost: number }>();
  private readonly earlier: number;
  private written = 0;
  private hasFailed = false;
  private isStopped = false;

  /** Throws a DataError if it cannot be written, so that no run is spent on a mistyped path. */
  constructor(
    private readonly path: string,
    private readonly keep: Keep,
    private readonly deals: Deals,
    names: readonly string[],
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.earlier = withFile(path, () => {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
      return readdirSync(path).filter((name) => name.endsWith(EXTENSION)).length;
    });
    const free = new FreeNames([]);
    this.stems = new Map(names.map((name) => [name, free.claim(asFileName(name)).replace(' ', '~')]));
  }

  get summary(): string {
    const beside = this.earlier > 0 ? `, beside the ${count(this.earlier, 'recording')} already there` : '';
    return printable(`Kept ${count(this.written, 'game')} in ${this.path}${beside}.`);
  }

  addOutsideGame(game: PlayedGame, cost: number): void {
    if (this.keep === 'all' || (this.keep === 'faults' && game.fault)) this.write(game);
    if (this.keep === 'worst' && cost > (this.worst.get(game.player)?.cost ?? -1))
      this.worst.set(game.player, { game, cost });
  }

  /** After Ctrl-C, nobody wants to wait while every game of the built-in strategies is played again. */
  stop(): void {
    this.isStopped = true;
  }

  /**
   * Adds what had to wait for the end. The built-in strategies play their games again now, which keeps the
   * benchmark's own loop free of recording.
   */
  async complete(benchmark: Benchmark, progress: ProgressBar): Promise<void> {
    for (const { game } of this.worst.values()) this.write(game);
    const thread = new Thread<ContestService>(workerThreads);
    try {
      for (const [contender, index] of this.builtInGames(benchmark)) {
        if (this.hasFailed) return;
        progress.update(index / benchmark.counted);
        this.write(await playAgain(this.deals, thread, contender, index));
      }
    } finally {
      thread.close();
      progress.clear();
    }
  }

  private *builtInGames({ plan, scoreboard, counted }: Benchmark): Generator<[Contender, index: number]> {
    for (const [place, contender] of plan.contenders.entries()) {
      const { worst } = scoreboard.tallies[place]!.extremes;
      if (this.keep === 'worst' && contender.strategy && worst) yield [contender, worst.index];
    }
    const contenders = plan.contenders.filter(({ strategy }) => strategy);
    for (let index = 0; this.keep === 'all' && !this.isStopped && index < counted; index++)
      if (plan.deals.at(index)) for (const contender of contenders) yield [contender, index];
  }

  private write(game: PlayedGame): void {
    if (this.hasFailed) return;
    const text = finish(recordingOf(this.deals, game)).toText();
    const number = String(game.deal.gameNumber).padStart(String(this.deals.span).length, '0');
    for (let copy = 1; ; copy++) {
      const name = `${this.stems.get(game.player)}-game-${number}${copy > 1 ? `.${copy}` : ''}${EXTENSION}`;
      try {
        writeFileSync(join(this.path, name), text, { flag: 'wx' });
        return void this.written++;
      } catch (error) {
        if (codeOf(error) === 'EEXIST') continue;
        this.hasFailed = true;
        return this.onFailure(aboutFile(join(this.path, name), error));
      }
    }
  }
}
