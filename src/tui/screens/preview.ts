import { Cancelled, DataError } from '../../core/errors';
import { runInSlices } from '../../core/task';
import type { Task } from '../../core/task';
import { percent } from '../../core/text';
import { previewing } from '../../play/replay-model';
import type { Shell } from '../shell/shell';
import { splitAcross } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { drawBoard } from '../widgets/board';
import type { BoardView } from '../widgets/board';

const WIDTH_FOR_PREVIEW = 120;
const LIST_WIDTH = 76;

/** The last position of the game chosen in a list, on a screen that has room for it. */
export class Preview {
  private path: string | undefined;
  private loading: Task<BoardView | undefined> | undefined;
  /** The board, or what to say in its place. */
  private content: BoardView | string = '';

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

  /** Returns what is left of the area, for the list. */
  drawBeside(stage: Stage, area: Rect): Rect {
    if (this.path === undefined) return area;
    const [list, rect] = splitAcross(area, [LIST_WIDTH, 0]);
    const panel = { title: 'Last position' };
    if (typeof this.content === 'string')
      stage.panel(rect, panel).centre(area.height >> 1, this.content, { tone: 'dim' });
    else drawBoard(stage, rect, panel, { ...this.content, isWatched: true });
    return list;
  }

  private async load(task: Task<BoardView | undefined>): Promise<void> {
    const offer = (content: BoardView | string) => {
      if (this.loading !== task) throw new Cancelled();
      this.content = content;
      this.shell.redraw();
    };
    try {
      const board = await runInSlices(task, this.shell.clock, (share) => offer(`Reading… ${percent(share)}`));
      offer(board ?? 'Hidden while its clock is stopped.');
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      offer('Its recording cannot be read.');
    }
  }
}
