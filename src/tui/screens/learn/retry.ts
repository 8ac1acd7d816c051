import { normalise } from '../../../core/text';
import type { Exercise, Feedback } from '../../../play/lessons/types';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Input } from '../../terminal/input';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { buttonRows, drawRows, factRows, textRows } from '../../widgets/text/rows';
import { ExercisePanel, feedbackLines } from './exercise-panel';

/** A mistake from a review, to make again better. */
export class RetryScreen implements Screen {
  private readonly panel: ExercisePanel;
  private feedback: Feedback | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly retry: { exercise: Exercise; title: string; task: string },
  ) {
    this.panel = new ExercisePanel(
      shell,
      retry.exercise,
      (text) => (this.feedback = retry.exercise.answer(normalise(text))),
    );
  }

  heading(): [string] {
    return [this.retry.title];
  }

  bindings(): Binding[] {
    const back = {
      keys: ['enter', 'space'],
      label: 'back to the review',
      button: true,
      run: () => this.shell.pop(),
    };
    return this.retry.exercise.isDone ? [back] : this.panel.bindings();
  }

  intercept(input: Input): boolean {
    return this.panel.intercept(input);
  }

  draw(stage: Stage, area: Rect): void {
    const canvas = stage.panel(this.panel.drawBoards(stage, area), { title: 'Find the better move' });
    const { width } = canvas;
    drawRows(canvas, [
      ...textRows([{ text: this.retry.task }, { text: '' }], width),
      ...factRows(this.retry.exercise.facts, width),
      ...textRows([{ text: '' }, ...feedbackLines(this.feedback, this.retry.exercise)], width),
      ...buttonRows(this.bindings(), width, stage.theme),
    ]);
  }
}
