import { describeReview } from '../replay/review';
import type { Review } from '../replay/review';
import { alignColumns } from './table';

export function reviewLines({ moves, summary }: Review): string[] {
  const rows = moves.map(({ turn, move, verdict, best, loss, reason }) => [
    String(turn),
    move,
    verdict,
    verdict === 'best' ? '' : best,
    String(loss),
    reason,
  ]);
  const table = alignColumns([['turn', 'move', 'verdict', 'better', 'loss', 'reason'], ...rows], 'rlllrl');
  return [...(rows.length > 0 ? [...table, ''] : []), ...describeReview(summary)];
}
