import { drawings, type Sprite } from '../../../core/display/art';
import { lettering } from '../../../core/display/lettering';
import { PAINT } from '../../../core/display/palette';
import { ordinal } from '../../../core/text';
import { Bitmap } from '../../art/bitmap';
import type { Canvas } from '../../terminal/canvas';
import { centred, splitAcross } from '../../terminal/rect';
import { seriesColour } from '../../terminal/theme';
import type { Standings } from './standings';

const CUP: Sprite = {
  palette: { w: PAINT.cream, g: PAINT.gold, o: PAINT.orange },
  drawings: drawings`
    ggwgggggo
    g.wgggo.o
    .gwgggoo.
    ...ggo...
    ....o....
    ..ggggo..
  `,
};
const CUP_ROWS = 3;
/** The rows that a step needs for its numeral. */
const LOWEST_STEP = 4;
const WIDEST_STEP = 24;
export const PODIUM_ROWS = { small: 14, large: 26 };

function drawSprite(
  canvas: Canvas,
  top: number,
  rows: number,
  sprite: Sprite,
  size: number,
  ground?: number,
): void {
  const bitmap = new Bitmap(canvas.width, 2 * rows);
  if (ground !== undefined) bitmap.fill(0, 0, canvas.width, 2 * rows, ground);
  bitmap.centre(sprite, (canvas.width - size) >> 1, ground === undefined ? 0 : size >> 2, size);
  bitmap.drawOn(canvas, 0, top);
}

/** The first three, under the verdict. Those whom the games cannot tell apart stand level, and only a sure winner has the cup. */
export function drawPodium(
  whole: Canvas,
  { figures }: Standings,
  onClick: (contender: number) => void,
): void {
  const { order, places, verdict, report } = figures;
  const three = [order[1], order[0], order[2]].filter((contender) => contender !== undefined);
  const zoom = whole.height >= PODIUM_ROWS.large ? 2 : 1;
  const canvas = whole.at(
    centred(whole.rect, Math.min(whole.width - 2, zoom * WIDEST_STEP * three.length), whole.height),
  );
  const { theme } = canvas;
  whole.centre(0, verdict.sentence, { tone: verdict.winner ? 'good' : 'warn', bold: true });
  if (report.strategies[0]!.games === 0) return;

  // Above the tallest step are its name, the cup and the verdict, and beneath the steps a gap.
  const floor = canvas.height - 1;
  const tallest = floor - 3 - CUP_ROWS * zoom;
  const drop = Math.max(0, (tallest - LOWEST_STEP * zoom) / 2);
  splitAcross(
    canvas.rect,
    three.map(() => 0),
  ).forEach((rect, position) => {
    const contender = three[position]!;
    const [entry, place] = [report.strategies[contender]!, places[contender]!];
    const isShared = places.filter((other) => other === place).length > 1;
    const column = canvas.at({ ...rect, x: rect.x + 1, width: rect.width - 2 });
    const rows = Math.round(tallest - drop * (place - 1));
    const top = floor - rows;
    const colour = seriesColour(theme, contender);
    column.centre(top - 1, `${entry.name} ${entry.cost!.toFixed(1)}`, { colour, bold: true });
    column.onClick({ x: 0, y: top - 1, width: column.width, height: rows + 1 }, () => onClick(contender));
    if (theme.hasPixels && rows >= LOWEST_STEP) {
      // The page's colour stands out from any contender's, in either theme.
      const ink = new Array<number>(5).fill(theme.surfaces!.paper);
      drawSprite(column, top, rows, lettering(`${isShared ? '=' : ''}${place}`, ink), 5 * zoom, colour);
      if (entry === verdict.winner)
        drawSprite(column, top - 1 - CUP_ROWS * zoom, CUP_ROWS * zoom, CUP, 6 * zoom);
      return;
    }
    for (let y = top; y < floor; y++) column.text(0, y, '█'.repeat(column.width), { colour });
    column.centre(top + (rows >> 1), ` ${isShared ? 'joint ' : ''}${ordinal(place)} `, { bold: true });
  });
}
