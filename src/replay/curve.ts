// A review as a line: the expected finish, move by move.
import { clamp } from '../core/numbers';
import { isError, type ReviewedMove, type ReviewSummary } from './review';
import { fatalMove } from './story';

/** A picture of a game in text is this many marks wide at most, each of one of so many heights. */
const TREND = { marks: 16, levels: 8 };
/** Its top and its bottom are this share above and below the expected finish at the start, whoever played. */
const TREND_RANGE = 0.4;

export interface Curve {
  /** After each move, from none on. A lost game's stop before the move that lost it. */
  points: number[];
  /** The scale that it needs. A moment of danger may go far above, and would flatten the rest. */
  least: number;
  most: number;
  marks: { move: number; kind: 'mistake' | 'blunder' | 'fatal' }[];
}

/** Without a summary, it is as far as the grading has come. */
export function curveOf({ moves, summary }: { moves: ReviewedMove[]; summary?: ReviewSummary }): Curve {
  const fatal = summary && fatalMove({ moves, summary });
  const told = fatal ? moves.slice(0, moves.indexOf(fatal) + 1) : moves;
  const end = summary && !fatal ? [{ expected: summary.finish, expectedIfWon: summary.finishIfWon }] : [];
  const positions = [...told, ...end];
  return {
    points: positions.map(({ expected }) => expected),
    least: positions.reduce((least, { expectedIfWon }) => Math.min(least, expectedIfWon), Infinity),
    most: positions.reduce((most, { expectedIfWon }) => Math.max(most, expectedIfWon), -Infinity),
    marks: told
      .filter((move) => move === fatal || isError(move))
      .map((move) => ({
        move: move.ownTurn,
        kind: move === fatal ? 'fatal' : move.verdict === 'blunder' ? 'blunder' : 'mistake',
      })),
  };
}

/** A curve's height at a move, which need not be whole. */
export function heightAt(points: readonly number[], move: number): number {
  const [before, after] = [points[Math.floor(move)]!, points[Math.ceil(move)]!];
  return before + (after - before) * (move % 1);
}

/** One scale in whole moves for several curves. Undefined until one of them has begun. */
export function scaleOf(curves: readonly Curve[]): { least: number; most: number } | undefined {
  const least = Math.floor(Math.min(...curves.map((curve) => curve.least)));
  const most = Math.ceil(Math.max(...curves.map((curve) => curve.most)));
  return least <= most ? { least, most: Math.max(most, least + 2) } : undefined;
}

/** A curve as a few digits, from 0 for the lowest to 7. It tells how a game went, and nothing of its board. */
export function trendOf({ points }: Curve): string {
  const marks = Math.min(TREND.marks, points.length);
  const levelAt = (mark: number) => {
    const rise = points[Math.round((mark * (points.length - 1)) / Math.max(1, marks - 1))]! / points[0]! - 1;
    return clamp(Math.floor(TREND.levels * (0.49 + rise / (2 * TREND_RANGE))), 0, TREND.levels - 1);
  };
  return Array.from({ length: marks }, (_, mark) => levelAt(mark)).join('');
}
