// The lanes come first: as many as can be shown well, and then as large as can be. The panels go beneath or beside them.
import type { Picture } from '../../../core/display/picture';
import { clamp, mostBy } from '../../../core/numbers';
import { layOut, type Part } from '../../terminal/layout';
import { centred, splitAcross, splitDown, type Rect } from '../../terminal/rect';
import type { Theme } from '../../terminal/theme';
import { fitLane, type LaneFit } from './lane-board';
import { PODIUM_ROWS } from './podium';

type Name = 'standings' | 'histogram' | 'log';

export interface RaceLayout {
  /** The lanes' part of the screen. */
  field: Rect;
  /** Each has a title, its board, and any rows that are left for a caption. */
  lanes: Rect[];
  fit: LaneFit;
  /** A caption may run on into the gap after its lane. */
  captionWidth: number;
  /** For the key to the colours. */
  key?: Rect;
  panels: Partial<Record<Name, Rect>>;
}

export interface RaceNeeds {
  /** A board at its deal. */
  picture: Picture;
  contenders: number;
  lanes: number;
  /** Whether the log has a reason to give, and so needs more room. */
  isExplaining?: boolean;
}

/** More boards than this are too many to follow. */
const MOST_LANES = 8;
/** So many are shown even if their cells must merge. */
const FEWEST_LANES = 3;
const NARROWEST_LANE = 19;
const COLUMN = { narrowest: 38, widest: 64 };
/** The widths of the panels in a strip, at the least. */
const STRIP = { standings: 37, histogram: 23, log: 20 };
const MOST_ROWS_NEEDED = 6;
const CAPTION_ROWS = 2;
/** The log's, while it says why a paused lane will make its next move. */
const REASON_ROWS = 6;
const WIDEST_GAP = 16;

interface Plan {
  isBeside: boolean;
  across: number;
  down: number;
  count: number;
  fit: LaneFit;
}

const fitsAcross = (area: Rect) => area.width >= STRIP.standings + STRIP.histogram;

/** The standings, with their title and their verdict. In a narrow window, the other panels are beneath them. */
const leastStrip = (area: Rect, { contenders }: RaceNeeds) =>
  clamp(contenders, 4, MOST_ROWS_NEEDED) + 2 + (fitsAcross(area) ? 0 : MOST_ROWS_NEEDED + 2);

function plansFor(area: Rect, needs: RaceNeeds, theme: Theme): Plan[] {
  const most = Math.min(needs.lanes, MOST_LANES);
  return [false, true].flatMap((isBeside) => {
    const width = area.width - 1 - (isBeside ? COLUMN.narrowest : 0);
    const height = area.height - (isBeside ? 0 : leastStrip(area, needs));
    const plans: Plan[] = [];
    for (let across = 1; across <= most && width >= across * NARROWEST_LANE; across++) {
      for (let down = 1; (down - 1) * across < most; down++) {
        const fit = fitLane(
          needs.picture,
          Math.floor(width / across) - 1,
          Math.floor(height / down) - 1,
          theme,
        );
        plans.push({ isBeside, across, down, count: Math.min(most, across * down), fit });
      }
    }
    return plans;
  });
}

function meritOf({ across, down, count, fit }: Plan): number {
  const isClear = fit.tiles >= fit.cells && fit.width >= Math.min(NARROWEST_LANE, 2 * fit.cells - 1);
  const worth = isClear ? count : Math.min(count, FEWEST_LANES) - 0.5;
  return 1e6 * worth + 1e3 * fit.width - (across * down - count) - count / 10;
}

function inStrip(rest: Rect, { isExplaining }: RaceNeeds): Part<Name> {
  const spare = Math.max(0, rest.width - STRIP.standings - STRIP.histogram - STRIP.log);
  const standings = { name: 'standings', size: STRIP.standings + Math.floor(0.35 * spare) } as const;
  const log = { name: 'log', size: STRIP.log + Math.min(24, Math.floor(0.3 * spare)), priority: 1 } as const;
  if (isExplaining && log.size < COLUMN.narrowest - 6) return { across: [standings, { name: 'log' }] };
  return { across: [standings, { name: 'histogram', size: STRIP.histogram, grows: true }, log] };
}

function inColumn(rest: Rect, { contenders, isExplaining }: RaceNeeds, lanes: number): Part<Name> {
  const rows = Math.min(contenders, Math.max(MOST_ROWS_NEEDED, Math.floor(0.4 * rest.height)));
  const bands = contenders <= rows ? contenders : lanes;
  const bandHeight = clamp(Math.floor((rest.height - rows - 5 - REASON_ROWS) / bands), 1, 4);
  return {
    stack: [
      { name: 'standings', size: rows + 1 },
      { name: 'histogram', size: bands * bandHeight + 1, priority: isExplaining ? 1 : 2 },
      {
        name: 'log',
        size: isExplaining ? REASON_ROWS : 3,
        least: 2,
        grows: true,
        priority: isExplaining ? 2 : 1,
      },
    ],
  };
}

export function layOutRace(area: Rect, needs: RaceNeeds, theme: Theme): RaceLayout {
  const { isBeside, across, down, count, fit } = mostBy(plansFor(area, needs, theme), meritOf);
  const lane = { width: Math.max(fit.width, NARROWEST_LANE - 1), height: fit.height + 1 };
  const room = isBeside ? area.height : area.height - leastStrip(area, needs);
  let spare = room - down * lane.height;
  const captionRows = clamp(Math.floor((spare - 1) / down), 0, CAPTION_ROWS);
  spare -= down * captionRows;
  const rows = down * (lane.height + captionRows);

  const column = clamp(area.width - across * (lane.width + 2), COLUMN.narrowest, COLUMN.widest);
  const [field, rest] = isBeside
    ? splitAcross(area, [0, column])
    : splitDown(area, [rows + Math.min(2, spare), 0]);
  const gap = clamp(Math.floor((field.width - 1 - across * lane.width) / across), 1, WIDEST_GAP);
  const block = centred(field, across * (lane.width + gap) - gap, field.height);
  const captionWidth = lane.width + Math.min(gap - 1, block.x - field.x);
  const lanes = Array.from({ length: count }, (_, place) => ({
    x: block.x + (place % across) * (lane.width + gap),
    y: block.y + Math.floor(place / across) * (lane.height + captionRows),
    width: lane.width,
    height: lane.height + captionRows,
  }));
  const key =
    spare > 0
      ? { ...block, width: field.width - block.x - 1, y: block.y + rows, height: field.height - rows }
      : undefined;
  const panels = !isBeside && fitsAcross(area) ? inStrip(rest, needs) : inColumn(rest, needs, count);
  return { field, lanes, fit, captionWidth, key, panels: layOut(rest, panels) };
}

/** The podium, above panels that are tall enough for everyone if they can be. */
export function layOutResults(area: Rect, needs: RaceNeeds): Pick<RaceLayout, 'field' | 'panels'> {
  const room = area.height - leastStrip(area, needs);
  const isLarge = area.height - needs.contenders - 2 >= PODIUM_ROWS.large && room >= PODIUM_ROWS.large;
  const [field, rest] = splitDown(area, [Math.min(room, PODIUM_ROWS[isLarge ? 'large' : 'small']), 0]);
  return {
    field,
    panels: layOut(rest, fitsAcross(area) ? inStrip(rest, needs) : inColumn(rest, needs, FEWEST_LANES)),
  };
}
