import { clamp, sumOf } from '../../../core/numbers';
import { layOut, type Box, type Part } from '../../terminal/layout';
import type { Rect } from '../../terminal/rect';
import type { Theme } from '../../terminal/theme';
import { columnBeside, fitBoard, legendLeftOver } from '../../widgets/board';
import { fitListedBoard, type BoardPanel } from '../../widgets/board/boards';
import { cellsShown, type Fit } from '../../widgets/board/grid-fit';
import { rowsForBars } from '../../widgets/charts/bars';
import { aboutRows, type About, type GamePanels } from './panels';

// Where a game's panels go. The large board comes first, and the others share what it leaves.

type Name = 'board' | 'second' | 'status' | 'cast' | 'log' | 'chart';

export interface GameLayout {
  boxes: Partial<Record<Name, Box>>;
  about: About;
}

const SIDE = { narrowest: 28, withBoard: 34, widest: 66, forTwoColumns: 84 };
/** Enough for its portraits at twice their size. */
const CLOSE_UP_WIDTH = 92;
const STRIP_HEIGHT = 7;
const LEAST_LOG = 3;

function aboutParts({ status, cast }: About): Part<Name>[] {
  return [
    { name: 'status', size: Math.max(1, status.length) },
    ...(cast ? [{ name: 'cast', size: cast.length } as const] : []),
  ];
}

function chartParts({ chart }: GamePanels, width: number, spare: number, priority?: number): Part<Name>[] {
  return chart ? [{ name: 'chart', size: rowsForBars(chart.bars, width - 4, spare), priority }] : [];
}

/** With the border that each adds. */
const heightOf = (parts: readonly Part<Name>[]) => sumOf(parts.map(({ size = 0 }) => size + 1));

/** Where only one fits, a result's chart matters more than a log of moves already seen. */
const prefersChart = ({ status, chart }: GamePanels) => status.focused === true && chart !== undefined;

/** One or two columns of panels beside the board. */
function beside(area: Rect, panels: GamePanels, fit: Fit, theme: Theme): GameLayout {
  const { view } = panels.boards[0]!;
  const spareWidth = area.width - fit.width - 2;
  const hasTwoColumns = !view.closeUp && spareWidth >= SIDE.forTwoColumns + 2;
  const width = view.closeUp
    ? clamp(area.width - CLOSE_UP_WIDTH, SIDE.narrowest, SIDE.widest)
    : Math.min(spareWidth - (spareWidth > 40 ? 2 : 0), (hasTwoColumns ? 2 : 1) * SIDE.widest);
  const legend = legendLeftOver(view, area.width - width, area.height, theme);
  const withSide = (side: Part<Name>) =>
    layOut<Name>(area, { across: [{ name: 'board' }, { ...side, size: width }] });
  const rows = area.height - 1;

  if (hasTwoColumns) {
    const chart = chartParts(panels, width >> 1, area.height);
    const about = aboutRows(panels, fit, width >> 1, rows - heightOf(chart), legend);
    return {
      about,
      boxes: withSide({ across: [{ stack: [...aboutParts(about), ...chart] }, { name: 'log' }] }),
    };
  }
  const about = aboutRows(
    panels,
    fit,
    width,
    rows - heightOf(chartParts(panels, width, 0)) - LEAST_LOG - 1,
    legend,
  );
  const [logPriority, chartPriority] = prefersChart(panels) ? [1, undefined] : [undefined, 1];
  const stack: Part<Name>[] = [
    ...aboutParts(about),
    { name: 'log', size: 1, grows: true, priority: logPriority },
    ...chartParts(panels, width, rows - heightOf(aboutParts(about)), chartPriority),
  ];
  return { about, boxes: withSide({ stack }) };
}

/** The board across the whole width, for slices side by side, with a strip of panels beneath. */
function beneath(area: Rect, panels: GamePanels, fit: Fit): GameLayout {
  const { status } = panels;
  const widths = [Math.min(60, Math.round(area.width * 0.45)), area.width - SIDE.narrowest];
  const width =
    widths.find((tried) => status.rows(tried - 4, status.facts).length <= STRIP_HEIGHT - 2) ?? area.width;
  const height = clamp(area.height - fit.height - 4, STRIP_HEIGHT, 18);
  const about = aboutRows(panels, fit, width, height - 1);
  const hasChart = panels.chart && area.width - width >= 2 * SIDE.narrowest;
  const strip: Part<Name> = {
    size: Math.max(height, heightOf(aboutParts(about)) + 1),
    across: [
      { stack: aboutParts(about), size: width },
      { name: 'log' },
      ...(hasChart ? [{ name: 'chart' } as const] : []),
    ],
  };
  return { about, boxes: layOut<Name>(area, { down: [{ name: 'board' }, strip] }) };
}

/** A second board tops the column of panels. The facts stand beside it, so there is no cast. */
function withSecond(area: Rect, panels: GamePanels, second: BoardPanel, theme: Theme): GameLayout {
  const { boards, status } = panels;
  const width = columnBeside(boards[0]!.view, area, theme, SIDE.withBoard, SIDE.widest);
  const about = { status: status.rows(width - 4, []) };
  const room = Math.min(
    Math.ceil(0.66 * area.height),
    area.height - heightOf(aboutParts(about)) - (status.focused ? 0 : LEAST_LOG + 1),
  );
  const fit = fitListedBoard(second.view, width, room, theme);
  const isChartFirst = prefersChart(panels);
  const stack: Part<Name>[] = [
    { name: 'second', size: Math.min(room - 2, Math.max(fit.height, second.list!.facts.length + 1)) },
    ...aboutParts(about),
    { name: 'log', size: 2 * LEAST_LOG, least: isChartFirst ? undefined : 2, grows: true, priority: 2 },
    ...chartParts(panels, width, 0, isChartFirst ? 3 : 1),
  ];
  return { about, boxes: layOut<Name>(area, { across: [{ name: 'board' }, { stack, size: width }] }) };
}

export function layOutGame(area: Rect, panels: GamePanels, theme: Theme): GameLayout {
  const [{ view }, second] = panels.boards as [BoardPanel, BoardPanel?];
  if (second) return withSecond(area, panels, second, theme);
  const narrow = fitBoard(view, area.width - SIDE.narrowest, area.height, theme);
  const wide = fitBoard(view, area.width, area.height - STRIP_HEIGHT, theme);
  const gain =
    cellsShown(wide) - cellsShown(narrow) || wide.width * wide.height - narrow.width * narrow.height;
  return !view.closeUp && view.picture.panes.length > 1 && gain > 0
    ? beneath(area, panels, wide)
    : beside(area, panels, narrow, theme);
}
