import type { Line } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import { feedbackText } from '../../../play/lessons/attempt';
import type { Exercise, Feedback } from '../../../play/lessons/types';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Style } from '../../terminal/canvas';
import type { Input } from '../../terminal/input';
import { isTall, splitAcross, splitDown, type Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { besideBoard } from '../../widgets/board';
import { pointerAt } from '../../widgets/board/advice';
import { drawBoards } from '../../widgets/board/boards';
import { drawBars } from '../../widgets/charts/bars';
import { MoveInput } from '../game/move-input';

const SIDE = { narrowest: 34, widest: 60, rows: 18 };
const TONES = { right: 'good', miss: 'bad', refused: 'warn' } as const;

export function feedbackLines(feedback: Feedback | undefined, { boards }: Exercise): (Line & Style)[] {
  if (!feedback) return [];
  const key =
    feedback.kind === 'miss' && boards[0]!.better
      ? [{ text: 'Yours is framed; ★ is better.', tone: 'dim' } as const]
      : [];
  return [{ text: feedbackText(feedback), tone: TONES[feedback.kind], bold: true }, ...key];
}

/** An exercise's board and keys, for a lesson and for a retry. */
export class ExercisePanel {
  private readonly input: MoveInput;

  constructor(
    shell: Shell,
    readonly exercise: Exercise,
    onAnswer: (text: string) => void,
  ) {
    this.input = new MoveInput(
      shell,
      () => exercise.target,
      (text) => {
        onAnswer(text);
        // After a miss it stays on the cell that missed, which the words are about.
        this.input.cursor &&= exercise.boards[0]!.chosen ?? exercise.boards[0]!.picture.focus;
      },
    );
  }

  bindings(): Binding[] {
    return this.exercise.isDone ? [] : this.input.bindings();
  }

  intercept(input: Input): boolean {
    return !this.exercise.isDone && this.input.intercept(input, this.bindings());
  }

  /** Draws the boards, and returns what is left for the words. */
  drawBoards(stage: Stage, area: Rect): Rect {
    const { exercise } = this;
    const views = exercise.boards.map(({ title, picture, legend, heat, chosen, better }) => ({
      title,
      focused: !exercise.bars,
      view: {
        picture,
        legend,
        heat,
        pointer: pointerAt(better),
        cursor: exercise.isDone ? chosen : (this.input.cursor ?? chosen),
        viewport: this.input.viewport,
        mayShrink: exercise.bars !== undefined,
        needsTitle: exercise.bars !== undefined,
        onClick: (spot: Spot) => exercise.isDone || this.input.click(spot),
      },
    }));
    const halves = splitAcross(area, [0, SIDE.narrowest]);
    const { board: left, column: side } =
      views.length > 1 && !isTall(area)
        ? { board: halves[0], column: halves[1] }
        : besideBoard(views[0]!.view, area, stage.theme, SIDE);
    const { bars } = exercise;
    const [top, below] = bars ? splitDown(left, [0, Math.max(4, left.height >> 2)]) : [left];
    drawBoards(
      stage,
      splitAcross(
        top,
        views.map(() => 0),
      ),
      views,
    );
    if (bars) {
      const canvas = stage.panel(below!, { title: 'Mean probes', aside: 'fewer is better' });
      drawBars(
        stage,
        canvas,
        bars.map((bar) => ({ ...bar, text: bar.value.toFixed(1), style: { colour: stage.theme.bar } })),
      );
    }
    return side;
  }
}
