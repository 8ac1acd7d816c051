import type { Portrait } from '../../../core/display/art';
import type { Fact } from '../../../core/display/painter';
import { Canvas, type Span } from '../../terminal/canvas';
import type { PanelOptions } from '../../terminal/stage';
import type { BoardPanel } from '../../widgets/board/boards';
import type { Fit } from '../../widgets/board/grid-fit';
import { portraitRows } from '../../widgets/board/portraits';
import type { Bar } from '../../widgets/charts/bars';
import { factRows, flowedRows, spanRow, type Row } from '../../widgets/text/rows';

/** What play, the end of a game and a replay all show, in the same places. */
export interface GamePanels {
  /** The first is the large one. */
  boards: BoardPanel[];
  /** `rows` is given the facts that the cast does not show. */
  status: PanelOptions & { facts: readonly Fact[]; rows(width: number, facts: readonly Fact[]): Row[] };
  cast: { title: string; portraits: Portrait[] } | undefined;
  drawLog(canvas: Canvas): void;
  chart?: PanelOptions & { bars: Bar[]; most?: number };
}

/** The rows of the status, and of the cast if it has a panel. */
export interface About {
  status: Row[];
  cast?: Row[];
}

/** For a column of this width with `spare` rows for both panels. `legend` is what the board had no room for. */
export function aboutRows(
  panels: GamePanels,
  fit: Fit,
  width: number,
  spare: number,
  legend: Span[][] = [],
): About {
  const { status, boards } = panels;
  const cast = boards[0]!.view.closeUp ? undefined : panels.cast;
  const inside = width - 4;
  const inCast = status.facts.filter(({ isInCast }) => cast && isInCast);
  const rows = status.rows(
    inside,
    status.facts.filter((fact) => !inCast.includes(fact)),
  );
  const room = { width: inside, rows: spare - rows.length - 2, tileSize: fit.shape.width };
  // Portraits that stand for facts are shown all or not at all.
  const pictures =
    cast && fit.shape.art === 'tile' ? portraitRows(cast.portraits, room, inCast.length > 0) : [];
  if (pictures.length > 0) return { status: rows, cast: pictures.map(spanRow) };
  return {
    status: [...rows, ...flowedRows(legend, inside)],
    cast: inCast.length > 0 ? factRows(inCast, inside) : undefined,
  };
}
