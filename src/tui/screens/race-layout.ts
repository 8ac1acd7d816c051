import { clamp } from '../../core/numbers';
import type { Picture } from '../../core/picture';
import { splitAcross, splitDown } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { Theme } from '../terminal/theme';
import { layOutLanes } from '../widgets/lanes';

export interface RaceLayout {
  lanes: Rect[];
  bars: Rect;
  log: Rect;
  /** Missing where there is no room. */
  curves?: Rect;
}

const WIDTH_FOR_CURVES = 110;
const ROWS_FOR_CURVES = 8;

/** The panels go beside the lanes or beneath them, whichever shows the lanes better. */
export function layOutRace(area: Rect, picture: Picture, contenders: number, theme: Theme): RaceLayout {
  const [field, side] = splitAcross(area, [0, clamp(Math.round(area.width * 0.3), 30, 56)]);
  const beside = layOutLanes(field, picture, contenders, theme);
  const hasCurves = area.width >= WIDTH_FOR_CURVES;
  const [track, strip] = splitDown(area, [
    0,
    clamp(
      Math.round(area.height * 0.25),
      Math.max(hasCurves ? ROWS_FOR_CURVES : 0, Math.min(contenders, 7) + 2),
      14,
    ),
  ]);
  const above = layOutLanes(track, picture, contenders, theme);

  if (above.merit > beside.merit) {
    const [bars, log, curves] = splitAcross(strip, hasCurves ? [0, 0, 0] : [0, 0]);
    return { lanes: above.rects, bars, log, curves };
  }
  const barsHeight = Math.min(contenders + 2, area.height >> 1);
  const [bars, log, curves] = splitDown(
    side,
    area.height - barsHeight >= 18 ? [barsHeight, 0, 0] : [barsHeight, 0],
  );
  return { lanes: beside.rects, bars, log, curves };
}
