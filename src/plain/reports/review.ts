import { count, percent } from '../../core/text';
import { lessonFor, numberOf } from '../../play/lessons/catalogue';
import type { PlayerSummary } from '../../replay/players';
import type { Review, ReviewSummary } from '../../replay/review';
import {
  amountOf,
  costliestHabit,
  costliestMoves,
  describeHabit,
  describeLuck,
  describeSkill,
  verdictWord,
} from '../../replay/review-words';
import { alignColumns } from './table';

function habitLines(summary: Pick<ReviewSummary, 'habits' | 'lossUnit'>): string[] {
  const habit = costliestHabit(summary);
  const lesson = lessonFor(habit);
  return [
    ...(habit ? [describeHabit(habit, summary.lossUnit)] : []),
    ...(lesson ? [`Its lesson is "${lesson.title}": gridseek learn ${numberOf(lesson)}`] : []),
  ];
}

/** The summary, then every move. A reason is left out while it stays the same. */
export function reviewLines({ moves, summary }: Review): string[] {
  if (summary.skill === null) return [describeSkill(summary)];
  const costliest = costliestMoves(moves).map(
    ({ ownTurn, move, best, loss, reason }) =>
      `  Turn ${ownTurn}, ${move}, cost ${amountOf(loss, summary.lossUnit)}; ${best} was better. ${reason}`,
  );
  const rows = moves.map(({ ownTurn, move, verdict, best, loss, reason }, index) => [
    String(ownTurn),
    move,
    verdictWord(verdict),
    verdict === 'best' ? '' : best,
    String(loss),
    reason === moves[index - 1]?.reason ? '"' : reason,
  ]);
  return [
    describeSkill(summary),
    describeLuck(summary),
    ...(costliest.length > 0 ? ['Costliest moves:', ...costliest] : []),
    ...habitLines(summary),
    ...(rows.length > 0
      ? ['', ...alignColumns([['turn', 'move', 'verdict', 'better', 'loss', 'reason'], ...rows], 'rlllrl')]
      : []),
  ];
}

export function playerLines(players: readonly PlayerSummary[]): string[] {
  return players.flatMap((summary, index) => {
    const { player, game, games, skill, loss, lossUnit } = summary;
    const figures =
      skill === null
        ? 'no move to grade'
        : `skill ${percent(skill)}, losing ${amountOf(loss, lossUnit)} a game`;
    return [
      ...(index > 0 ? [''] : []),
      `${player}, ${count(games, 'game')} of ${game}: ${figures}.`,
      ...habitLines(summary),
    ];
  });
}
