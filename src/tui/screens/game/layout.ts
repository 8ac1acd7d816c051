// Where a game's panels go. The boards come first, as large as they can be, and the panels share what they leave.
import { clamp } from '../../../core/numbers';
import { layOut, type Part } from '../../terminal/layout';
import { centred, isTall, splitAcross, splitDown, type Rect } from '../../terminal/rect';
import { MARGINS } from '../../terminal/stage';
import type { Theme } from '../../terminal/theme';
import { compareFits, fitBoard, legendLeftOver, type BoardFit, type BoardView } from '../../widgets/board';
import { cellsOf, cellsShown } from '../../widgets/board/grid-fit';
import { rowsForBars } from '../../widgets/charts/bars';
import type { Row } from '../../widgets/text/rows';
import { legendPanel, type GamePanels, type Legend } from './panels';

type Name = 'small' | 'status' | 'legend' | 'log' | 'chart';

export interface GameLayout {
  /** By seat. A board that is missing goes in the box named `small`. */
  boards: (Rect | undefined)[];
  boxes: Partial<Record<Name, Rect>>;
  status: Row[];
  legend?: Legend;
}

/** The widths of a column of panels. */
const COLUMN = { narrowest: 30, widest: 48, forLogAlone: 12 };
/** Enough for a close-up's portraits at twice their size. */
const CLOSE_UP_WIDTH = 92;
const LEAST_LOG = 3;
/** The rows that a board's fleet would like, with the names of its ships. */
const FLEET_ROWS = 4;
const SPARE_FOR_PANELS = 5;
/** A fleet shrinks to keep the gaps between the panels, but a legend's pictures are worth more than they are. */
const GAPS = 3;
const SMALLEST_EQUAL_TILE = 3;

/** Boards side by side, and what is left for the panels. */
interface Plan {
  fit: BoardFit;
  field: Rect;
  rest: Rect;
  /** Room for the log beside the boards, where a strip beneath them is too short for it. */
  margin?: Rect;
}

function panelsBeside(area: Rect, view: BoardView, count: number, theme: Theme): Plan {
  const room = area.width - COLUMN.narrowest;
  const fit = fitBoard(view, Math.floor(room / count), area.height - (view.fleet ? 1 : 0), theme);
  const width = view.closeUp ? Math.min(room, CLOSE_UP_WIDTH) : Math.min(room, count * (fit.width + 1));
  const [field, rest] = splitAcross(centred(area, width + 2 * COLUMN.widest, area.height), [width, 0]);
  return { fit, field, rest };
}

function panelsBeneath(area: Rect, view: BoardView, count: number, leastRows: number, theme: Theme): Plan {
  const fleetRows = view.fleet && view.caption ? 1 : 0;
  const fit = fitBoard(view, Math.floor(area.width / count), area.height - leastRows - fleetRows, theme);
  const spare = area.height - fit.wholeHeight - leastRows;
  // The panels have the first spare rows, and the fleets the next.
  const extra = view.fleet ? clamp(spare - SPARE_FOR_PANELS, fleetRows, FLEET_ROWS) : clamp(spare, 0, 1);
  const [field, rest] = splitDown(area, [
    view.closeUp ? area.height - leastRows : fit.wholeHeight + extra,
    0,
  ]);
  const marginWidth = area.width - count * (fit.width + 1);
  if (count === 1 || rest.height > 2 * LEAST_LOG || marginWidth < COLUMN.forLogAlone)
    return { fit, field, rest };
  const [narrower, margin] = splitAcross(field, [0, Math.min(marginWidth, COLUMN.narrowest)]);
  return { fit, field: narrower, rest, margin };
}

/** The panels go beside the boards, unless the boards gain by having the whole width. */
function planFor(area: Rect, { boards, front, status }: GamePanels, count: number, theme: Theme): Plan {
  const { view } = boards[front]!;
  // The narrower a strip of panels, the more of them it must stack.
  const stripRows = area.width >= 3 * COLUMN.narrowest ? 8 : area.width >= 2 * COLUMN.narrowest ? 11 : 16;
  const isShort = count > 1 || (view.picture.panes.length > 1 && !isTall(area));
  const beneath = panelsBeneath(area, view, count, isShort ? status.least + 1 : stripRows, theme);
  if (area.width < 2 * COLUMN.narrowest) return beneath;
  const beside = panelsBeside(area, view, count, theme);
  return !view.closeUp && compareFits(beneath.fit, beside.fit) > 0 ? beneath : beside;
}

/** One column; or two, with the chart across both if they are tall; or three. `small` is a board with no room beside the large one. */
function layOutPanels(
  { fit, field, rest, margin }: Plan,
  panels: GamePanels,
  small: BoardView | undefined,
  theme: Theme,
): Omit<GameLayout, 'boards'> {
  const isStrip = rest.y > field.y;
  const most = margin ? 1 : isStrip && panels.chart ? 3 : 2;
  const columns = clamp(Math.floor(rest.width / COLUMN.narrowest), 1, most);
  const width = Math.floor(rest.width / columns) - MARGINS;
  const status = panels.status.rows(width);
  if (margin) return { status, boxes: { status: rest, log: margin } };

  const bars = panels.chart?.bars;
  const isChartBelow = bars !== undefined && (columns === 1 || !isStrip);
  // With a title and a gap for each panel.
  const taken =
    status.length + 2 + (columns === 1 ? LEAST_LOG + 2 : 0) + (isChartBelow ? bars.length + 2 : 0);
  const entries = legendLeftOver(panels.boards[panels.front]!.view, field, theme);
  const legend = legendPanel(
    panels,
    fit,
    { width, rows: rest.height - taken - 1 + (panels.fleet.length > 0 ? 0 : GAPS), entries },
    theme,
  );
  const spare = rest.height - taken - (legend ? legend.rows.length + 1 : 0);

  const first: Part<Name>[] = [{ name: 'status', size: Math.max(1, status.length) }];
  let log: Part<Name> = { name: 'log', size: LEAST_LOG, least: 1, grows: true, priority: 3 };
  if (small && isStrip && columns === 1) {
    const size = fitBoard(small, rest.width >> 1, rest.height - status.length - 3, theme).wholeHeight;
    log = { size, grows: true, across: [{ name: 'small' }, { name: 'log' }] };
  } else if (small) {
    const rows = Math.min(Math.max(spare, rest.height >> 1), rest.height - status.length - 1);
    first.unshift({ name: 'small', size: Math.max(1, fitBoard(small, width, rows, theme).wholeHeight - 1) });
  }
  if (legend) first.push({ name: 'legend', size: legend.rows.length, least: 1, priority: 2 });

  const chartWidth = isChartBelow ? rest.width - MARGINS : width;
  const chartRows = Math.max(1, rowsForBars(bars ?? [], chartWidth, small ? 0 : spare));
  // Where only one fits, a result's chart matters more than a log of moves already seen.
  const chart: Part<Name>[] = bars
    ? [{ name: 'chart', size: chartRows, priority: panels.status.focused ? 4 : 1 }]
    : [];
  const across = (...stacks: Part<Name>[][]): Part<Name> => ({ across: stacks.map((stack) => ({ stack })) });
  const plan = (): Part<Name> => {
    if (columns === 1) return { stack: [...first, log, ...chart] };
    if (columns === 3) return across(first, [log], [{ name: 'chart' }]);
    return isChartBelow ? { stack: [across(first, [log]), ...chart] } : across(first, [log, ...chart]);
  };
  return { status, legend, boxes: layOut(rest, plan()) };
}

export function layOutGame(area: Rect, panels: GamePanels, theme: Theme): GameLayout {
  const { boards, front } = panels;
  const alone = planFor(area, panels, 1, theme);
  const equal = boards.length > 1 ? planFor(area, panels, boards.length, theme) : alone;
  const isWhole = cellsShown(equal.fit) === cellsOf(boards[front]!.view.picture);
  const isLargeEnough = equal.fit.shape.art !== 'tile' || equal.fit.shape.width >= SMALLEST_EQUAL_TILE;
  if (compareFits(equal.fit, alone.fit) >= 0 || (isWhole && isLargeEnough && !isTall(area))) {
    const rects = splitAcross(
      equal.field,
      boards.map(() => 0),
    );
    return { boards: rects, ...layOutPanels(equal, panels, undefined, theme) };
  }
  const small = smallBoard(boards.find((_, seat) => seat !== front)!.view);
  return {
    boards: boards.map((_, seat) => (seat === front ? alone.field : undefined)),
    ...layOutPanels(alone, panels, small, theme),
  };
}

export const smallBoard = (view: BoardView): BoardView => ({ ...view, mayShrink: true, legend: [] });
