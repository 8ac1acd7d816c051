import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BenchmarkPlan } from '../../arena/benchmark';
import { recordingOf, type PlayedGame } from '../../arena/benchmark/played-game';
import { causeOf } from '../../core/errors';
import type { Clock } from '../../core/host/clock';
import { finish } from '../../core/host/task';
import { count, printable } from '../../core/text';
import { systemClock } from '../../node/clock';
import { commandOf } from '../../node/program/bot-command';
import { Reviewer, sumHabits, type ReviewSummary } from '../../replay/review';
import { commonHabits, describeCommonHabit } from '../../replay/review-words';

/** A whole class is marked by its table. */
const MOST_BOTS = 3;
const MOST_GAMES = 100;
/** For all the bots together. */
const REVIEW_MS = 3000;

const MOST_HABITS = 3;

interface Kept {
  first: PlayedGame[];
  worst: { game: PlayedGame; cost: number };
}

/** Keeps some games of each outside contender, to tell its author why it loses. */
export class BotHabits {
  private readonly kept = new Map<string, Kept>();

  private constructor(
    private readonly plan: BenchmarkPlan,
    private readonly clock: Clock,
  ) {}

  static of(plan: BenchmarkPlan, clock: Clock = systemClock): BotHabits | undefined {
    const bots = plan.contenders.filter(({ strategy }) => !strategy).length;
    return bots > 0 && bots <= MOST_BOTS && plan.deals.setup.game.coach
      ? new BotHabits(plan, clock)
      : undefined;
  }

  add(game: PlayedGame, cost: number): void {
    if (game.moves.length === 0) return;
    const kept = this.kept.get(game.player) ?? { first: [], worst: { game, cost } };
    if (kept.first.length < MOST_GAMES) kept.first.push(game);
    if (cost > kept.worst.cost) kept.worst = { game, cost };
    this.kept.set(game.player, kept);
  }

  /** The end of the text report. */
  lines(): string[] {
    return this.plan.contenders.flatMap(({ name }) => {
      const kept = this.kept.get(name);
      return kept ? ['', ...this.habitLines(name, kept.first), this.worstLine(kept.worst.game)] : [];
    });
  }

  private habitLines(name: string, games: readonly PlayedGame[]): string[] {
    const summaries = this.review(games, this.clock.now() + REVIEW_MS / this.kept.size);
    const habits = commonHabits(sumHabits(summaries.flatMap((summary) => summary.habits)), summaries.length);
    const over = `over ${count(summaries.length, 'game')}`;
    if (habits.length === 0) return [`${name} has no habit that costs it much, ${over}.`];
    return habits.slice(0, MOST_HABITS).map((habit, place) => {
      const cost = describeCommonHabit(habit, summaries.length, summaries[0]!.lossUnit);
      return `${place === 0 ? `Costliest habit of ${name}, ${over}` : 'Next'}: ${cost}`;
    });
  }

  /** In their order, until the deadline. Only the first is cut short by it, since there would otherwise be none. */
  private review(games: readonly PlayedGame[], deadline: number): ReviewSummary[] {
    const summaries: ReviewSummary[] = [];
    const isLate = () => this.clock.now() > deadline;
    for (const game of games) {
      const { setup, header, turns } = finish(recordingOf(this.plan.deals, game));
      const reviewer = new Reviewer(setup, header.board);
      const wasCut = turns.some((turn) => (reviewer.grade(turn), isLate()));
      if (!wasCut || summaries.length === 0) summaries.push(reviewer.review.summary);
      if (wasCut) break;
    }
    return summaries;
  }

  /** A bot may not play a deal the same way twice, so the game itself is kept, among the system's temporary files. */
  private worstLine(game: PlayedGame): string {
    const { gameNumber } = game.deal;
    try {
      const path = join(mkdtempSync(join(tmpdir(), 'gridseek-worst-')), `game-${gameNumber}.jsonl`);
      writeFileSync(path, finish(recordingOf(this.plan.deals, game)).toText());
      return printable(`Replay its worst, game ${gameNumber}: ${commandOf(['gridseek', 'replay', path])}`);
    } catch (error) {
      return printable(`Its worst was game ${gameNumber}, which could not be kept: ${causeOf(error)}.`);
    }
  }
}
