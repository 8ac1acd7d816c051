import { Cancelled, DataError } from '../../../core/errors';
import { runInSlices, type Task } from '../../../core/host/task';
import { percent } from '../../../core/text';
import type { Recording } from '../../../replay/recording';
import type { Shell } from '../../shell/shell';
import type { Canvas } from '../../terminal/canvas';
import { splitAcross, splitDown, type Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { drawBoard, type BoardView } from '../../widgets/board';
import { boardView } from '../../widgets/board/boards';
import { drawTurns } from '../../widgets/text/turn-log';
import { previewing } from './model';

const WIDTH_FOR_PREVIEW = 120;
const LIST_WIDTH = 76;
const LEAST_LOG = 6;

/** How a game stood after its last turn. */
interface Ending {
  board: BoardView;
  drawMoves(canvas: Canvas): void;
}

function endingOf(recording: Recording): Ending {
  const presentation = recording.setup.game.present(recording.setup.options);
  const state = recording.stateAfter();
  const { view } = state;
  return {
    board: {
      ...boardView(presentation, view.outcome ? state : { view }),
      closeUp: undefined,
      mayShrink: true,
    },
    drawMoves: (canvas) =>
      drawTurns(canvas, { recording, state, position: recording.turns.length }, presentation),
  };
}

/** The last position of the game chosen in a list, on a screen that has room for it. */
export class Preview {
  private path: string | undefined;
  private loading: Task<Recording | undefined> | undefined;
  /** The game, or what to say in its place. */
  private content: Ending | string = '';

  constructor(private readonly shell: Shell) {}

  /** To be called whenever the choice or the size of the screen changes. */
  show(chosen: string | undefined): void {
    const path = this.shell.size.width >= WIDTH_FOR_PREVIEW ? chosen : undefined;
    if (path === this.path) return;
    this.path = path;
    this.content = '';
    this.loading = path === undefined ? undefined : previewing(this.shell.folder, path);
    if (this.loading) this.shell.track(this.load(this.loading));
  }

  /** Returns what is left of the area, for a list of so many rows. The game's last moves go beneath a short one. */
  drawBeside(stage: Stage, area: Rect, listRows: number): Rect {
    if (this.path === undefined) return area;
    const { content } = this;
    const [left, rect] = splitAcross(area, [LIST_WIDTH, 0]);
    const panel = { title: 'Last position' };
    if (typeof content === 'string')
      stage.panel(rect, panel).centre(area.height >> 1, content, { tone: 'dim' });
    else drawBoard(stage, rect, panel, content.board);
    if (area.height - listRows < LEAST_LOG) return left;

    const [list, below] = splitDown(left, [listRows, 0]);
    const log = stage.panel(below, { title: 'Last moves' });
    if (typeof content !== 'string') content.drawMoves(log);
    return list;
  }

  private async load(task: Task<Recording | undefined>): Promise<void> {
    const offer = (content: Ending | string) => {
      if (this.loading !== task) throw new Cancelled();
      this.content = content;
      this.shell.redraw();
    };
    try {
      const recording = await runInSlices(task, this.shell.clock, (share) =>
        offer(`Reading… ${percent(share)}`),
      );
      offer(recording ? endingOf(recording) : 'Hidden while its clock is stopped.');
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      offer('Its recording cannot be read.');
    }
  }
}
