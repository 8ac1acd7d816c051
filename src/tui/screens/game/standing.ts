import { widthOf } from '../../../core/text/width';
import type { Span } from '../../terminal/canvas';
import { trackSpan, type Row } from '../../widgets/text/rows';

const LONGEST_HALF = 17;

/** Two bars that grow from the ends toward a goal in the middle. */
export function standingRow({ scores, goal }: { scores: readonly number[]; goal: number }): Row {
  return (canvas, y) => {
    const { theme } = canvas;
    const middle = ` ${goal} `;
    const [left, right] = scores.map((score) => String(score).padStart(String(goal).length));
    const half = Math.min(LONGEST_HALF, ((canvas.width - widthOf(middle)) >> 1) - left!.length - 1);
    const [own, other] = [theme.player, theme.tones.bad].map((colour, seat): Span[] => {
      const length = Math.ceil((half * scores[seat]!) / goal);
      return [
        { text: seat === 0 ? `${left} ` : ` ${right}`, colour, bold: true },
        { text: '█'.repeat(length), colour },
        trackSpan(half - length, theme),
      ];
    });
    canvas.spans(0, y, [...own!, { text: middle, tone: 'dim' }, ...other!.toReversed()]);
  };
}
