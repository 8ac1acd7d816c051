import { capitalise, count, normalise } from '../../../core/text';
import { puzzleAt } from '../../../play/lessons/puzzle';
import type { Exercise, Feedback } from '../../../play/lessons/types';
import type { ReviewedMove } from '../../../replay/review';
import type { Heading, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Input } from '../../terminal/input';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { buttonRows, drawRows, factRows, textRows } from '../../widgets/text/rows';
import { gameHeading } from '../game/parts';
import { ExercisePanel, feedbackLines } from '../learn/exercise-panel';
import type { ReplayModel } from './model';

/** A walk through a game's mistakes. */
interface Walk {
  model: ReplayModel;
  /** Those that are still to come. */
  ahead: ReviewedMove[];
  total: number;
  found: number;
}

/** One mistake, to be made again better. */
class PuzzleScreen implements Screen {
  private readonly panel: ExercisePanel;
  private feedback: Feedback | undefined;
  private wasShown = false;

  constructor(
    private readonly shell: Shell,
    private readonly walk: Walk,
    private readonly mistake: ReviewedMove,
    private readonly exercise: Exercise,
  ) {
    this.panel = new ExercisePanel(shell, exercise, (text) => {
      this.feedback = exercise.answer(normalise(text));
      if (exercise.isDone) walk.found++;
    });
  }

  heading(): Heading {
    return [`Find the better move · ${gameHeading(this.walk.model.recording)}`];
  }

  bindings(): Binding[] {
    const next = {
      label: this.walk.ahead.length > 0 ? 'next' : 'done',
      button: true,
      run: () => this.next(),
    };
    if (this.exercise.isDone) return [{ ...next, keys: ['enter', 'space', ']'] }];
    return [
      ...this.panel.bindings(),
      { keys: ['='], label: 'show me', button: true, run: () => this.show() },
      { ...next, keys: [']'], label: 'skip' },
    ];
  }

  intercept(input: Input): boolean {
    return this.panel.intercept(input);
  }

  draw(stage: Stage, area: Rect): void {
    const { walk, mistake, exercise } = this;
    const { model, total, ahead } = walk;
    const title = `Mistake ${total - ahead.length} of ${total}`;
    const canvas = stage.panel(this.panel.drawBoards(stage, area), { title, aside: `${walk.found} found` });
    const { width } = canvas;
    const who =
      model.people > 1
        ? model.own.presentation.seats!.names(model.own.name)[model.recording.seatOf(mistake.turn)]!
        : 'you';
    const task = `At turn ${mistake.ownTurn} ${who} chose ${model.nameOf(mistake.move)}. What would have been better?`;
    const answer = this.wasShown
      ? [
          { text: `${capitalise(model.nameOf(mistake.best))} was better.`, bold: true },
          { text: mistake.reason },
        ]
      : feedbackLines(this.feedback, exercise);
    drawRows(canvas, [
      ...textRows([{ text: task }, { text: '' }], width),
      ...factRows(exercise.facts, width),
      ...textRows([{ text: '' }, ...answer], width),
      ...buttonRows(this.bindings(), width, stage.theme),
    ]);
  }

  private show(): void {
    this.exercise.answer(this.mistake.best);
    this.wasShown = true;
  }

  private next(): void {
    const { shell, walk } = this;
    shell.pop();
    if (walk.ahead.length > 0) openNext(shell, walk);
    else shell.notify(`You found ${walk.found} of ${count(walk.total, 'better move')}.`);
  }
}

function openNext(shell: Shell, walk: Walk): void {
  const mistake = walk.ahead.shift()!;
  shell.wait('Going back', puzzleAt(walk.model.recording, mistake.turn), (exercise) =>
    shell.push(new PuzzleScreen(shell, walk, mistake, exercise)),
  );
}

/** Walks through every mistake. The one on show has given its answer away, so it comes last. */
export function openPuzzles(shell: Shell, model: ReplayModel): void {
  const { puzzles, pairing } = model;
  const isPast = ({ turn }: ReviewedMove) => Number(turn <= pairing.position);
  const ahead = puzzles.toSorted((a, b) => isPast(a) - isPast(b));
  openNext(shell, { model, ahead, total: ahead.length, found: 0 });
}
