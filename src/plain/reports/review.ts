import { count, percent } from '../../core/text';
import { lessonFor, numberOf } from '../../play/lessons/catalogue';
import type { PlayerSummary } from '../../replay/players';
import { isError, type CostlyHabit, type Review } from '../../replay/review';
import { amountOf, commonHabits, describeCommonHabit, verdictWord } from '../../replay/review-words';
import { storyOf } from '../../replay/story';
import { alignColumns } from './table';

function lessonLines(habit: CostlyHabit | undefined): string[] {
  const lesson = lessonFor(habit);
  return lesson ? [`Its lesson is "${lesson.title}": gridseek learn ${numberOf(lesson)}`] : [];
}

/** The story, then every move. A reason is left out while it stays the same. */
export function reviewLines(review: Review): string[] {
  const { moves, summary } = review;
  if (summary.skill === null) return ['There is no move to grade.'];
  const { lines, habit } = storyOf(review);
  const rows = moves.map(({ ownTurn, move, verdict, best, expected, loss, luck, reason }, index) => [
    String(ownTurn),
    move,
    verdictWord(verdict),
    verdict === 'best' ? '' : best,
    expected.toFixed(1),
    loss.toFixed(2),
    luck.toFixed(2),
    reason === moves[index - 1]?.reason ? '"' : reason,
  ]);
  const headings = ['turn', 'move', 'verdict', 'better', 'expected', 'loss', 'luck', 'reason'];
  return [
    ...lines,
    ...lessonLines(habit),
    `Skill ${percent(summary.skill)}, with ${count(moves.filter(isError).length, 'mistake')} in ${count(moves.length, 'move')}.`,
    '',
    ...alignColumns([headings, ...rows], 'rlllrrrl'),
  ];
}

export function playerLines(players: readonly PlayerSummary[]): string[] {
  return players.flatMap(({ player, game, games, skill, loss, lossUnit, habits }, index) => {
    const figures =
      skill === null
        ? 'no move to grade'
        : `skill ${percent(skill)}, losing ${amountOf(Math.max(0, loss), lossUnit)} a game`;
    const [habit] = commonHabits(habits, games);
    return [
      ...(index > 0 ? [''] : []),
      `${player}, ${count(games, 'game')} of ${game}: ${figures}.`,
      ...(habit ? [`Costliest habit: ${describeCommonHabit(habit, games, lossUnit)}`] : []),
      ...lessonLines(habit),
    ];
  });
}
