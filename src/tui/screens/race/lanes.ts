import type { Lane } from '../../../arena/race/lane';
import type { Picture } from '../../../core/display/picture';
import type { Game } from '../../../core/game';
import { count, ordinal } from '../../../core/text';
import type { Style } from '../../terminal/canvas';
import { splitAcross, splitDown, type Rect } from '../../terminal/rect';
import type { Theme } from '../../terminal/theme';
import { fitPicture, lengthOf } from '../../widgets/board/grid-fit';

/** More boards than this are too many to follow. */
const MOST_LANES = 8;
/** A lane's name and its standing need this much of a border. */
const NARROWEST_LANE = 18;

export interface LaneLayout {
  rects: Rect[];
  /** For choosing between layouts: the higher, the better. */
  merit: number;
}

/** Places for lanes that each show a whole pane. A few that can be read beat many of a pixel a cell. There is always one. */
export function layOutLanes(area: Rect, picture: Picture, contenders: number, theme: Theme): LaneLayout {
  const lanes = Math.min(contenders, MOST_LANES);
  let best = { across: 1, down: 1, merit: 0 };
  for (let across = 1; across <= lanes && area.width >= across * NARROWEST_LANE; across++) {
    for (let down = 1; (down - 1) * across < lanes; down++) {
      const fit = fitPicture(
        picture,
        Math.floor(area.width / across) - 2,
        Math.floor(area.height / down) - 2,
        { ...theme, mayShrink: true },
      );
      if (fit.columns < lengthOf(picture.columns) || fit.rows < lengthOf(picture.rows)) continue;
      const shown = Math.min(lanes, across * down);
      const merit =
        100 * shown * (fit.shape.width > 1 ? 3 : 1) + 10 * fit.shape.pitchX - (across * down - shown);
      if (merit > best.merit) best = { across, down, merit };
    }
  }
  const equalParts = (count: number) => new Array<number>(count).fill(0);
  const rects = splitDown(area, equalParts(best.down)).flatMap((row, index) =>
    splitAcross(row, equalParts(Math.min(best.across, lanes - index * best.across))),
  );
  return { rects, merit: best.merit };
}

/** From 1, among those who have won. Those still playing have made at least as many moves. */
export function placingOf(lane: Lane, lanes: readonly Lane[]): number | undefined {
  if (lane.score < 0) return undefined;
  return 1 + lanes.filter(({ score }) => score >= 0 && score < lane.score).length;
}

/** How a lane stands, for the corner of its panel. */
export function laneStanding(
  lane: Lane,
  lanes: readonly Lane[],
  unit: Game['unit'],
): { aside: string[]; style: Style } {
  const { moves, outcome } = lane.session.view;
  const made = count(moves, unit.one, unit.many);
  if (lane.fault) return { aside: ['fault'], style: { tone: 'bad', bold: true } };
  if (!outcome) return { aside: [made], style: { tone: 'plain' } };
  const placing = placingOf(lane, lanes);
  return placing === undefined
    ? { aside: ['lost', made], style: { tone: 'bad', bold: true } }
    : { aside: [ordinal(placing), made], style: { tone: 'good', bold: true } };
}
