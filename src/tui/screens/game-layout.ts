import type { Portrait } from '../../core/art';
import { clamp } from '../../core/numbers';
import type { Fact } from '../../core/presentation';
import type { Canvas, Span } from '../terminal/canvas';
import { splitAcross, splitDown, stackPanels, type Rect } from '../terminal/rect';
import type { PanelOptions, Stage } from '../terminal/stage';
import { drawBars, rowsForBars, type Bar } from '../widgets/bars';
import { drawBoard, fitBoard, type BoardView } from '../widgets/board';
import { cellsShown, type Fit } from '../widgets/grid-fit';
import { drawInset, fitInset, type Inset } from '../widgets/inset';
import { portraitRows } from '../widgets/portraits';
import { drawRows, factRows, flowedRows, spanRow, type Row } from '../widgets/status';

/** What play, the end of a game and a replay all show, in the same places. */
export interface GamePanels {
  board: PanelOptions & { view: BoardView };
  /** `facts` are those that no portrait has taken the place of. */
  status: PanelOptions & { facts: readonly Fact[]; rows(width: number, facts: readonly Fact[]): Row[] };
  cast: { title: string; portraits: Portrait[] } | undefined;
  inset?: Inset;
  drawLog(canvas: Canvas): void;
  chart?: PanelOptions & { bars: Bar[]; most?: number };
}

const SIDE = { narrowest: 28, widest: 66, forTwoColumns: 84 };
/** Enough for its portraits at twice their size. */
const CLOSE_UP_WIDTH = 92;
const NARROWEST_INSET = 34;
const STRIP_HEIGHT = 7;

const LEAST_LOG = 3;

/** A panel of a column: the rows inside it, where 0 takes what is left, and how to draw it. */
type Section = [rows: number, draw: (rect: Rect, isJoined: boolean) => void];

function drawColumn(rect: Rect, sections: readonly Section[]): void {
  stackPanels(
    rect,
    sections.map(([rows]) => rows),
  ).forEach((part, index) => sections[index]![1](part, index > 0));
}

/** The panels beside or beneath the board. */
class Sections {
  constructor(
    private readonly stage: Stage,
    private readonly panels: GamePanels,
    private readonly fit: Fit,
  ) {}

  /** The status, and beneath it the cast, if a column of this size has `spare` rows for them both. */
  about(width: number, spare: number, legendLeft: Span[][] = []): Section[] {
    const { status, board } = this.panels;
    const cast = board.view.closeUp ? undefined : this.panels.cast;
    const inside = width - 4;
    const others = status.facts.filter(
      ({ label }) => !cast?.portraits.some((portrait) => portrait.label === label),
    );
    const beside = status.rows(inside, others);
    const room = { width: inside, rows: spare - beside.length - 2, tileSize: this.fit.shape.width };
    // Portraits that stand for facts are shown all or not at all.
    const pictures =
      cast && this.fit.shape.art === 'tile'
        ? portraitRows(cast.portraits, room, others.length < status.facts.length)
        : [];
    if (pictures.length > 0)
      return [
        this.rowsSection(status, beside),
        this.rowsSection({ title: cast!.title }, pictures.map(spanRow)),
      ];
    const listed = status.facts.filter((fact) => !others.includes(fact));
    const list =
      listed.length > 0 ? [this.rowsSection({ title: cast!.title }, factRows(listed, inside))] : [];
    return [this.rowsSection(status, [...beside, ...flowedRows(legendLeft, inside)]), ...list];
  }

  get log(): Section {
    return [0, (rect, isJoined) => this.panels.drawLog(this.stage.panel(rect, { title: 'Moves', isJoined }))];
  }

  chart(width: number, spare: number): Section[] {
    const { chart } = this.panels;
    if (!chart) return [];
    const rows = rowsForBars(chart.bars, width - 4, spare);
    return [
      [
        rows,
        (rect, isJoined) =>
          drawBars(this.stage, this.stage.panel(rect, { ...chart, isJoined }), chart.bars, chart.most),
      ],
    ];
  }

  private rowsSection(panel: PanelOptions, rows: readonly Row[]): Section {
    return [
      Math.max(1, rows.length),
      (rect, isJoined) => drawRows(this.stage.panel(rect, { ...panel, isJoined }), rows),
    ];
  }
}

/** With the border that each adds. */
const heightOf = (sections: readonly Section[]) => sections.reduce((sum, [rows]) => sum + rows + 1, 0);

function drawBeside(stage: Stage, area: Rect, fit: Fit, panels: GamePanels): void {
  const { board, status } = panels;
  const sections = new Sections(stage, panels, fit);
  const spareWidth = area.width - fit.width - 2;
  const hasTwoColumns = !board.view.closeUp && spareWidth >= SIDE.forTwoColumns + 2;
  const sideWidth = Math.min(
    spareWidth - (spareWidth > 40 ? 2 : 0),
    hasTwoColumns ? 2 * SIDE.widest : SIDE.widest,
  );
  const [grid, side] = splitAcross(area, [
    0,
    board.view.closeUp ? clamp(area.width - CLOSE_UP_WIDTH, SIDE.narrowest, SIDE.widest) : sideWidth,
  ]);
  const legendLeft = drawBoard(stage, grid, board, board.view);

  if (hasTwoColumns) {
    const [left, right] = splitAcross(side, [0, 0]);
    const chart = sections.chart(left.width, side.height);
    const about = sections.about(left.width, side.height - 1 - heightOf(chart), legendLeft);
    const filling =
      chart.length > 0 ? [...about, [0, chart[0]![1]] as Section] : about.with(-1, [0, about.at(-1)![1]]);
    drawColumn(left, filling);
    return drawColumn(right, [sections.log]);
  }

  const rows = side.height - 1;
  const about = sections.about(
    side.width,
    rows - heightOf(sections.chart(side.width, 0)) - LEAST_LOG - 1,
    legendLeft,
  );
  const chart = sections.chart(side.width, rows - heightOf(about));
  const left = rows - heightOf([...about, ...chart]);
  if (left > 1) drawColumn(side, [...about, sections.log, ...chart]);
  // Where only one fits, the result's chart matters more than a log of moves already seen.
  else if (status.focused && chart[0]) drawColumn(side, [...about, [0, chart[0][1]]]);
  else drawColumn(side, [...about, sections.log]);
}

/** The grid across the whole width, for slices side by side, with a strip of panels beneath. */
function drawAbove(stage: Stage, area: Rect, fit: Fit, panels: GamePanels): void {
  const { board, status } = panels;
  const sections = new Sections(stage, panels, fit);
  const widths = [Math.min(60, Math.round(area.width * 0.45)), area.width - SIDE.narrowest, area.width];
  const statusWidth =
    widths.find((width) => status.rows(width - 4, status.facts).length <= STRIP_HEIGHT - 2) ?? area.width;
  const stripHeight = clamp(area.height - fit.height - 4, STRIP_HEIGHT, 18);
  const about = sections.about(statusWidth, stripHeight - 1);
  const [grid, strip] = splitDown(area, [0, Math.max(stripHeight, heightOf(about) + 1)]);
  drawBoard(stage, grid, board, board.view);

  const [left, rest] = splitAcross(strip, [statusWidth, 0]);
  drawColumn(left, about.with(-1, [0, about.at(-1)![1]]));
  const [chart] = rest.width >= 56 ? sections.chart(rest.width >> 1, 0) : [];
  const [log, right] = chart ? splitAcross(rest, [0, 0]) : [rest];
  sections.log[1](log, false);
  chart?.[1](right!, false);
}

/** A duel: the other board tops the side column, and stands for the fleet panel too. */
function drawWithInset(stage: Stage, area: Rect, panels: GamePanels, inset: Inset): void {
  const { board, status } = panels;
  const fit = fitBoard(board.view, area.width - NARROWEST_INSET, area.height, stage.theme);
  const [grid, side] = splitAcross(area, [
    0,
    clamp(area.width - fit.width - 2, NARROWEST_INSET, SIDE.widest),
  ]);
  drawBoard(stage, grid, board, board.view);

  const sections = new Sections(stage, { ...panels, cast: undefined, status: { ...status, facts: [] } }, fit);
  const about = sections.about(side.width, 0);
  const room = Math.min(
    Math.ceil(0.66 * side.height),
    side.height - heightOf(about) - (status.focused ? 0 : LEAST_LOG + 1),
  );
  const small = fitInset(inset, side.width, room, stage.theme);
  const top: Section = [
    Math.min(room - 2, Math.max(small.height, inset.facts.length + 1)),
    (rect) => drawInset(stage, rect, inset, small),
  ];
  const chart = sections.chart(side.width, 0);
  const left = side.height - 1 - heightOf([top, ...about]);
  if (left - heightOf(chart) > 2 * LEAST_LOG) drawColumn(side, [top, ...about, sections.log, ...chart]);
  else if (status.focused && chart[0] && left >= heightOf(chart))
    drawColumn(side, [top, ...about, [0, chart[0][1]]]);
  else drawColumn(side, left > 2 ? [top, ...about, sections.log] : [top, [0, about[0]![1]]]);
}

/** The board comes first, and the other panels share what it leaves. */
export function drawGamePanels(stage: Stage, area: Rect, panels: GamePanels): void {
  if (panels.inset) return drawWithInset(stage, area, panels, panels.inset);
  const { picture, closeUp } = panels.board.view;
  const beside = fitBoard(panels.board.view, area.width - SIDE.narrowest, area.height, stage.theme);
  const above = fitBoard(panels.board.view, area.width, area.height - STRIP_HEIGHT, stage.theme);
  const gain =
    cellsShown(above) - cellsShown(beside) || above.width * above.height - beside.width * beside.height;
  if (!closeUp && picture.panes.length > 1 && gain > 0) drawAbove(stage, area, above, panels);
  else drawBeside(stage, area, beside, panels);
}
