import type { Lane } from '../../arena/lane';
import type { Picture } from '../../core/picture';
import type { Span } from '../terminal/canvas';
import { splitAcross, splitDown } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import { fitPicture, lengthOf } from './grid-fit';

/** A place for as many lanes as can each show a whole pane, in the largest cells. There is always one. */
export function laneRects(area: Rect, picture: Picture, lanes: number, mayHalve = false): Rect[] {
  let best = { across: 1, down: 1, merit: 0 };
  for (let across = 1; across <= lanes; across++) {
    for (let down = 1; (down - 1) * across < lanes; down++) {
      const fit = fitPicture(
        picture,
        Math.floor(area.width / across) - 2,
        Math.floor(area.height / down) - 2,
        mayHalve,
      );
      if (fit.columns < lengthOf(picture.columns) || fit.rows < lengthOf(picture.rows)) continue;
      const shown = Math.min(lanes, across * down);
      const merit = 1000 * shown + 10 * fit.shape.pitchX * fit.shape.pitchY - (across * down - shown);
      if (merit > best.merit) best = { across, down, merit };
    }
  }
  const equalParts = (count: number) => new Array<number>(count).fill(0);
  return splitDown(area, equalParts(best.down)).flatMap((row, index) =>
    splitAcross(row, equalParts(Math.min(best.across, lanes - index * best.across))),
  );
}

/** How a lane stands, for the corner of its panel. */
export function laneStanding({ fault, session: { view } }: Lane): Span {
  if (fault) return { text: 'fault', tone: 'bad', bold: true };
  if (!view.outcome) return { text: String(view.moves), tone: 'plain' };
  return view.outcome.won
    ? { text: `won ${view.moves}`, tone: 'good', bold: true }
    : { text: 'lost', tone: 'bad', bold: true };
}
