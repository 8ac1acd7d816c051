import { asciiGlyph } from '../../core/display/ascii';
import type { Spot } from '../../core/display/spot';
import { count, normalise } from '../../core/text';
import { feedbackText, MOST_STARS, starsIn, type Attempt } from '../../play/lessons/attempt';
import { LESSONS, numberOf } from '../../play/lessons/catalogue';
import type { Exercise, ExerciseBoard } from '../../play/lessons/types';
import type { ProgressEntry } from '../../store/progress';
import type { Console } from '../io/console';
import { Prompter } from '../io/prompter';
import { alignColumns } from '../reports/table';
import { drawPanes, legendLine } from './map';

const starsText = (stars: number) => '*'.repeat(stars).padEnd(MOST_STARS, '.');

export function lessonLines(progress: readonly ProgressEntry[]): string[] {
  const stars = starsIn(progress);
  const rows = LESSONS.map(({ id, title }, index) => [
    String(index + 1),
    starsText(stars.get(id) ?? 0),
    title,
  ]);
  return [...alignColumns(rows, 'rll'), 'Take one with: gridseek learn N'];
}

/** Heat cannot be drawn here, so its hottest cells are named. */
function likeliestCells({ picture, heat }: ExerciseBoard, exercise: Exercise): string[] {
  const spots: Spot[] = [];
  for (let y = picture.rows.least; heat && y <= picture.rows.most; y++) {
    for (let x = picture.columns.least; x <= picture.columns.most; x++)
      if (heat(x, y, 0) >= 0.6) spots.push({ x, y, pane: 0 });
  }
  const nameOf = ({ x, y }: Spot) =>
    picture.upward ? `${x},${y}` : picture.columns.label(x) + picture.rows.label(y);
  return spots.length > 0 && !exercise.isDone
    ? [`Likeliest cells (the brightest in the dashboard): ${spots.map(nameOf).join(' ')}`]
    : [];
}

function positionLines(exercise: Exercise): string[] {
  const { boards, bars, facts } = exercise;
  return [
    ...boards.flatMap((board) => [
      ...(boards.length > 1 ? [board.title] : []),
      ...drawPanes(board.picture, 'focus'),
      legendLine(board.legend),
      ...likeliestCells(board, exercise),
    ]),
    ...(bars ?? []).map(({ label, value }) => `${label}: ${value.toFixed(1)} probes on average`),
    ...facts.map(({ label, value }) => [...`${label} ${value}`.trim()].map(asciiGlyph).join('')),
  ];
}

/** Until it is over, the learner quits or the input ends. */
export async function teachPlain(console: Console, attempt: Attempt): Promise<void> {
  const { lesson } = attempt;
  const howTo = () => {
    const { target, bars } = attempt.exercise;
    return target.aims || bars
      ? `Type ${target.aims ? 'a cell, such as ' : ''}${target.example}.`
      : `Type one of: ${target.keys.map(({ text }) => text).join(', ')}.`;
  };
  const introduce = () =>
    console.print([
      '',
      `Round ${attempt.round + 1} of ${lesson.rounds.length}: ${attempt.task}`,
      howTo(),
      ...positionLines(attempt.exercise),
    ]);
  console.print([`Lesson ${numberOf(lesson)}: ${lesson.title}`, lesson.idea]);
  introduce();

  while (!attempt.isOver) {
    const text = await new Prompter(console).ask(
      ['Your answer'],
      () => [lesson.idea, attempt.task, howTo()],
      normalise,
    );
    if (text === undefined) return console.note('The lesson is unfinished, so it earns no stars.');
    const feedback = text === 'map' ? undefined : attempt.answer(text);
    if (feedback) console.print([feedbackText(feedback)]);
    if (attempt.exercise.isDone && !attempt.isOver) {
      attempt.nextRound();
      introduce();
    } else if (!attempt.isOver && (feedback?.kind ?? 'right') === 'right') {
      console.print(positionLines(attempt.exercise));
    }
  }
  const next = LESSONS[numberOf(lesson)];
  console.print([
    `${count(attempt.stars, 'star')} of ${MOST_STARS}.`,
    lesson.outlook ?? `Next: "${next!.title}", with gridseek learn ${numberOf(next!)}`,
  ]);
}
