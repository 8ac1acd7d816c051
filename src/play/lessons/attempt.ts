import { normalise } from '../../core/text';
import type { DataFolder } from '../../store/data-folder';
import { addProgress, type ProgressEntry } from '../../store/progress';
import { evadeProbe, PlayExercise } from './play-exercise';
import { PointExercise } from './point-exercise';
import { questionOf } from './questions';
import { RaceExercise } from './race-exercise';
import { RULES } from './rules';
import { tableOf } from './table';
import type { Exercise, Feedback, Lesson, PlayRound, Round } from './types';

export const MOST_STARS = 3;

/** Heat would explain nothing about a miss of these. */
const HEATLESS: PlayRound['rule'][] = ['coach', 'lattice', 'safe step'];

function exerciseOf(round: Round): Exercise {
  if (round.kind === 'race') return new RaceExercise(round);
  const table = tableOf(round.position);
  if (round.kind === 'play')
    return new PlayExercise(table, RULES[round.rule], {
      ...round,
      showsHeat: HEATLESS.includes(round.rule) ? false : round.showsHeat,
      evade: round.rule === 'lattice' ? evadeProbe : undefined,
    });
  const { game, options } = table.setup;
  return new PointExercise(
    questionOf(table, round.question),
    game,
    game.present(options).painter.legend(false),
  );
}

/** One go at a lesson. Each miss costs a star, and finishing earns at least one. */
export class Attempt {
  round = 0;
  exercise: Exercise;
  feedback: Feedback | undefined;
  private misses = 0;
  /** In the present position. Trying one again is the same mistake, and costs nothing more. */
  private readonly missedChoices = new Set<string | undefined>();

  constructor(
    readonly lesson: Lesson,
    private readonly folder: DataFolder,
  ) {
    this.exercise = exerciseOf(lesson.rounds[0]!);
  }

  get task(): string {
    return this.lesson.rounds[this.round]!.task;
  }

  get stars(): number {
    return Math.max(1, MOST_STARS - this.misses);
  }

  get isOver(): boolean {
    return this.exercise.isDone && this.round === this.lesson.rounds.length - 1;
  }

  answer(text: string): Feedback {
    const feedback = (this.feedback = this.exercise.answer(normalise(text)));
    if (feedback.kind === 'right') this.missedChoices.clear();
    if (feedback.kind === 'miss' && !this.missedChoices.has(feedback.choice)) {
      this.missedChoices.add(feedback.choice);
      this.misses++;
    }
    const problem =
      this.isOver && addProgress(this.folder, [{ entry: 'lesson', id: this.lesson.id, stars: this.stars }]);
    if (problem) this.folder.notify(`Your stars could not be saved: ${problem}.`);
    return feedback;
  }

  nextRound(): void {
    this.exercise = exerciseOf(this.lesson.rounds[++this.round]!);
    this.feedback = undefined;
  }
}

/** The most that each lesson has earned, by its id. */
export function starsIn(progress: readonly ProgressEntry[]): Map<string, number> {
  const stars = new Map<string, number>();
  for (const entry of progress)
    if (entry.entry === 'lesson') stars.set(entry.id, Math.max(entry.stars, stars.get(entry.id) ?? 0));
  return stars;
}

export function feedbackText({ kind, text }: Feedback): string {
  return { right: 'Good choice. ', miss: 'Try again. ', refused: '' }[kind] + text;
}
