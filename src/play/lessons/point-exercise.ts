import type { Game } from '../../core/game';
import type { Mark } from '../../core/picture';
import type { Fact } from '../../core/presentation';
import type { Spot } from '../../core/spot';
import { quote } from '../../core/text';
import type { CellQuestion } from './questions';
import type { Exercise, ExerciseBoard, Feedback } from './types';

/** One cell to point at. After any answer, the board shows what there was to know. */
export class PointExercise implements Exercise {
  isDone = false;
  readonly aims = true;
  readonly keys = [];
  readonly facts: Fact[];
  readonly example: string;
  private chosen: Spot | undefined;

  constructor(
    private readonly question: CellQuestion,
    private readonly game: Game,
    private readonly legend: readonly Mark[],
  ) {
    this.facts = question.facts;
    this.example = question.example;
  }

  get boards(): ExerciseBoard[] {
    const { picture, heat } = this.question;
    const { legend, game, chosen, isDone } = this;
    return [
      {
        title: game.title,
        picture,
        legend,
        heat: chosen && heat,
        chosen,
        better: chosen && !isDone ? this.rightCell : undefined,
      },
    ];
  }

  pointAt(spot: Spot): string {
    return this.question.nameOf(spot);
  }

  answer(text: string): Feedback {
    const spot = this.question.read(text);
    if (!spot)
      return {
        kind: 'refused',
        text: `${quote(text)} is not a cell of the board. Type one such as ${this.example}.`,
      };
    const { own } = this.question;
    if (spot.x === own?.x && spot.y === own.y)
      return { kind: 'refused', text: 'That is where you are. Choose another cell.' };
    const { isRight, reason } = this.question.rule(spot);
    this.chosen = spot;
    this.isDone = isRight;
    return { kind: isRight ? 'right' : 'miss', text: reason };
  }

  private get rightCell(): Spot | undefined {
    const { columns, rows } = this.question.picture;
    for (let y = rows.least; y <= rows.most; y++) {
      for (let x = columns.least; x <= columns.most; x++) {
        if (this.question.rule({ x, y, pane: 0 }).isRight) return { x, y, pane: 0 };
      }
    }
    return undefined;
  }
}
