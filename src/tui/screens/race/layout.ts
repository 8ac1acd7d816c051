import type { Picture } from '../../../core/display/picture';
import { clamp, mostBy } from '../../../core/numbers';
import { layOut, type Part } from '../../terminal/layout';
import type { Rect } from '../../terminal/rect';
import type { Theme } from '../../terminal/theme';
import { layOutLanes } from './lanes';

type Name = 'field' | 'bars' | 'log' | 'curves';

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
  const sideWidth = clamp(Math.round(area.width * 0.3), 30, 56);
  const barsHeight = Math.min(contenders + 2, area.height >> 1);
  const side: Part<Name> = {
    size: sideWidth,
    down: [
      { name: 'bars', size: barsHeight },
      { name: 'log', size: 9, grows: true },
      { name: 'curves', size: 9, grows: true, priority: 1 },
    ],
  };

  const hasCurves = area.width >= WIDTH_FOR_CURVES;
  const leastHeight = Math.max(hasCurves ? ROWS_FOR_CURVES : 0, Math.min(contenders, 7) + 2);
  const strip: Part<Name> = {
    size: clamp(Math.round(area.height * 0.25), leastHeight, 14),
    across: [{ name: 'bars' }, { name: 'log' }, ...(hasCurves ? [{ name: 'curves' } as const] : [])],
  };

  const plans: Part<Name>[] = [{ across: [{ name: 'field' }, side] }, { down: [{ name: 'field' }, strip] }];
  const layouts = plans.map((plan) => {
    const { field, bars, log, curves } = layOut(area, plan);
    const { rects, merit } = layOutLanes(field!, picture, contenders, theme);
    return { lanes: rects, bars: bars!, log: log!, curves, merit };
  });
  return mostBy(layouts, ({ merit }) => merit);
}
