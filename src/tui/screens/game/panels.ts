import type { Cast } from '../../../core/display/art';
import type { Fact } from '../../../core/display/painter';
import type { Canvas, Span } from '../../terminal/canvas';
import type { PanelOptions } from '../../terminal/stage';
import type { Theme } from '../../terminal/theme';
import type { BoardPanel } from '../../widgets/board/boards';
import { fleetRows } from '../../widgets/board/fleet';
import type { Fit } from '../../widgets/board/grid-fit';
import { castRows, flowSpans, swatchRows } from '../../widgets/board/legend';
import type { Bar } from '../../widgets/charts/bars';
import type { Row } from '../../widgets/text/rows';

/** What play, the end of a game and a replay all show, in the same places. */
export interface GamePanels {
  /** One for each seat. Where they cannot be equal, `front` is the large one. */
  boards: BoardPanel[];
  front: number;
  /** `least` is the rows that it must have, even if the boards shrink for them. */
  status: PanelOptions & { least: number; rows(width: number): Row[] };
  cast: Cast | undefined;
  /** The ships of a board on its own. Each of several boards has its own beneath it. */
  fleet: readonly Fact[];
  drawLog(canvas: Canvas): void;
  chart?: PanelOptions & { bars: Bar[]; most?: number };
}

export type Legend = PanelOptions & { rows: Span[][] };

/** The panel that explains the board, in about so many rows. `entries` are those of a board in letters. */
export function legendPanel(
  { boards, cast, fleet }: GamePanels,
  fit: Fit,
  room: { width: number; rows: number; entries: Span[][] },
  theme: Theme,
): Legend | undefined {
  const { width, rows, entries } = room;
  if (!cast || boards[0]!.view.closeUp) return undefined;
  const isTiled = fit.shape.art === 'tile';
  const marks = isTiled ? swatchRows(cast.swatches, width) : flowSpans(entries, width);
  if (boards.length > 1 || (!isTiled && fleet.length === 0))
    return marks.length > 0 ? { title: 'Legend', rows: marks } : undefined;
  const ships = fleet.length > 0 ? fleetRows(fleet, width, rows - marks.length, theme) : undefined;
  const tileSize = fit.shape.width;
  return {
    ...cast,
    rows: isTiled ? castRows(cast, { width, rows, tileSize }, ships) : [...ships!, ...marks],
  };
}
