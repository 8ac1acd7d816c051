import { DataError } from '../../core/errors';
import { loadRecording } from '../../store/recording-file';
import { splitAcross } from '../rect';
import type { Rect } from '../rect';
import type { Stage } from '../stage';
import { drawBoard } from '../widgets/board';
import type { BoardView } from '../widgets/board';

const WIDTH_FOR_PREVIEW = 120;
const LIST_WIDTH = 76;

function lastPosition(path: string): BoardView | undefined {
  try {
    const { recording } = loadRecording(path);
    const { painter } = recording.setup.game.present(recording.setup.options);
    const { view, secret } = recording.stateAfter();
    const isOver = view.outcome !== null;
    return {
      picture: painter.picture(view, isOver ? secret : undefined),
      legend: painter.legend(isOver),
      mayHalve: true,
    };
  } catch (error) {
    if (error instanceof DataError) return undefined;
    throw error;
  }
}

/** The last position of the game chosen in a list, on a screen that has room for it. */
export class Preview {
  private loaded: { path: string; board: BoardView | undefined } | undefined;

  forget(): void {
    this.loaded = undefined;
  }

  /** Returns what is left of the area, for the list. */
  drawBeside(stage: Stage, area: Rect, path: string | undefined): Rect {
    if (area.width < WIDTH_FOR_PREVIEW || !path) return area;
    const [list, rect] = splitAcross(area, [LIST_WIDTH, 0]);
    if (this.loaded?.path !== path) this.loaded = { path, board: lastPosition(path) };
    const panel = { title: 'Last position' };
    if (this.loaded.board) drawBoard(stage, rect, panel, this.loaded.board);
    else stage.panel(rect, panel).centre(area.height >> 1, 'Its recording cannot be read.', { tone: 'dim' });
    return list;
  }
}
