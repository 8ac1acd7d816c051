import type { Mark, Picture } from '../../core/picture';
import { describeOptions } from '../../core/setup';
import type { Recording } from '../../replay/recording';
import { menuOf } from '../shell/menu-items';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import type { Canvas } from '../terminal/canvas';
import { clamp, splitAcross, splitDown } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { PanelOptions, Stage } from '../terminal/stage';
import { drawBars } from '../widgets/bars';
import type { Bar } from '../widgets/bars';
import { drawBoard } from '../widgets/board';
import type { BoardView } from '../widgets/board';
import { artOf, styleOf } from '../widgets/grid-cell';
import { cellsShown, fitPicture } from '../widgets/grid-fit';
import type { CellShape } from '../widgets/grid-fit';
import { drawMenu } from '../widgets/menu';
import { drawRows, flowedRows } from '../widgets/status';
import type { Row } from '../widgets/status';

/** What play, the end of a game and a replay all show, in the same places. */
export interface GamePanels {
  recording: Recording;
  board: PanelOptions & { view: BoardView };
  status: PanelOptions & { rows(width: number): Row[] };
  drawLog(canvas: Canvas): void;
  chart?: PanelOptions & { bars: Bar[] };
}

const NARROWEST_SIDE = 26;
const ROOMY_SIDE = 34;
const MENU_WIDTH = 24;
const WIDTH_FOR_MENU = 130;
const STRIP_HEIGHT = 7;
const TALL_CHART = 14;
const LEAST_LOG_HEIGHT = 4;

export function gameHeading({ setup, header }: Recording): string {
  return `${setup.game.title} · ${describeOptions(setup.game, setup.options)} · ${header.player}`;
}

/** Where the user cannot reach the data folder, a key that hands them the recording. */
export function downloadBindings({ host: { files } }: Shell, recording: Recording): Binding[] {
  const run = () => files?.download(`${recording.header.id}.jsonl`, recording.toText());
  return files ? [{ keys: ['ctrl-s'], label: 'download', button: true, run }] : [];
}

const fitIn = (picture: Picture, width: number, height: number) => fitPicture(picture, width - 2, height - 2);

function drawChart(stage: Stage, rect: Rect, chart: GamePanels['chart']): void {
  if (chart) drawBars(stage, stage.panel(rect, chart), chart.bars);
}

function drawSideMenu(shell: Shell, stage: Stage, rect: Rect, { recording }: GamePanels): void {
  const menu = menuOf(shell);
  drawMenu(stage, rect, {
    items: menu.map(({ label }) => label),
    selected: menu.findIndex(({ game }) => game === recording.setup.game),
    focused: false,
    onClick(index) {
      shell.goHome();
      menu[index]!.open();
    },
  });
}

/** Each mark as the grid draws it. */
function drawLegend(canvas: Canvas, legend: readonly Mark[], shape: CellShape): void {
  const sample = shape.art === 'drawing' ? { ...shape, width: 5, height: 2 } : shape;
  let y = 0;
  for (const mark of legend) {
    const rows = artOf(mark, sample).slice(0, mark.drawing ? undefined : 1);
    rows.forEach((row, line) => canvas.text(0, y + line, row, styleOf(mark)));
    canvas.spans(sample.width + 1, y, [{ text: mark.label, tone: 'dim' }]);
    y += sample.height > 1 && 3 * legend.length <= canvas.height ? rows.length + 1 : rows.length;
  }
}

/** The grid with a column of panels beside it, and the menu too if the grid loses nothing by it. */
function drawBeside(shell: Shell, stage: Stage, whole: Rect, panels: GamePanels): void {
  const { board, status, chart } = panels;
  const { picture, legend = [] } = board.view;
  const alone = fitIn(picture, whole.width - NARROWEST_SIDE, whole.height);
  const narrowed = fitIn(picture, whole.width - MENU_WIDTH - ROOMY_SIDE, whole.height);
  const losesNothing = cellsShown(narrowed) === cellsShown(alone) && narrowed.shape.art === alone.shape.art;
  const hasMenu = whole.width >= WIDTH_FOR_MENU && losesNothing;
  const { width: gridWidth, shape } = hasMenu ? narrowed : alone;
  const [menuColumn, area] = hasMenu ? splitAcross(whole, [MENU_WIDTH, 0]) : [undefined, whole];
  const sideWidth = Math.min(
    clamp(Math.round(area.width * 0.42), NARROWEST_SIDE, 48),
    area.width - gridWidth - 2,
  );
  const [grid, side] = splitAcross(area, [0, sideWidth]);

  const legendLeft = drawBoard(stage, grid, board, { ...board.view, legend: menuColumn ? [] : legend });
  if (menuColumn) {
    const [menu, below] = splitDown(menuColumn, [menuOf(shell).length + 2, 0]);
    drawSideMenu(shell, stage, menu, panels);
    drawLegend(stage.panel(below, { title: 'Legend' }), legend, shape);
  }

  const rows = [...status.rows(side.width - 4), ...flowedRows(legendLeft, side.width - 4)];
  const [top, rest] = splitDown(side, [rows.length + 2, 0]);
  drawRows(stage.panel(top, status), rows);
  const leastChart = chart ? Math.max(1, chart.bars.length) + 2 : Infinity;
  const chartHeight = rest.height >= 24 ? TALL_CHART : leastChart;
  const hasBoth = rest.height >= leastChart + LEAST_LOG_HEIGHT;
  const [log, bottom] = hasBoth ? splitDown(rest, [0, chartHeight]) : [rest];
  // Where only one fits, the result's chart matters more than a log of moves already seen.
  if (!hasBoth && status.focused && rest.height >= leastChart) return drawChart(stage, rest, chart);
  panels.drawLog(stage.panel(log, { title: 'Moves' }));
  if (bottom) drawChart(stage, bottom, chart);
}

/** The grid across the whole width, for slices side by side, with a strip of panels beneath. */
function drawAbove(stage: Stage, area: Rect, gridHeight: number, panels: GamePanels): void {
  const { board, status, chart } = panels;
  const widths = [Math.min(48, Math.round(area.width * 0.42)), area.width - NARROWEST_SIDE, area.width];
  const statusWidth = widths.find((width) => status.rows(width - 4).length <= STRIP_HEIGHT - 2) ?? area.width;
  const rows = status.rows(statusWidth - 4);
  const spare = Math.min(TALL_CHART, area.height - gridHeight - 4);
  const [grid, strip] = splitDown(area, [0, Math.max(STRIP_HEIGHT, rows.length + 2, spare)]);
  drawBoard(stage, grid, board, board.view);

  const [left, rest] = splitAcross(strip, [statusWidth, 0]);
  drawRows(stage.panel(left, status), rows);
  const [log, right] = chart && rest.width >= 44 ? splitAcross(rest, [0, 0]) : [rest];
  panels.drawLog(stage.panel(log, { title: 'Moves' }));
  if (right) drawChart(stage, right, chart);
}

export function drawGamePanels(shell: Shell, stage: Stage, area: Rect, panels: GamePanels): void {
  const { picture, closeUp } = panels.board.view;
  const beside = fitIn(picture, area.width - NARROWEST_SIDE, area.height);
  const above = fitIn(picture, area.width, area.height - STRIP_HEIGHT);
  const gain =
    cellsShown(above) - cellsShown(beside) || above.width * above.height - beside.width * beside.height;
  if (!closeUp && picture.panes.length > 1 && gain > 0) drawAbove(stage, area, above.height, panels);
  else drawBeside(shell, stage, area, panels);
}
