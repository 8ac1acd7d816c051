import type { MoveTarget } from '../../core/display/controls';
import type { Fact } from '../../core/display/painter';
import type { Mark } from '../../core/display/picture';
import type { Spot } from '../../core/display/spot';
import type { Game } from '../../core/game';
import { mostBy } from '../../core/numbers';
import { quote } from '../../core/text';
import type { CellQuestion } from './questions';
import type { Exercise, ExerciseBoard, Feedback } from './types';

/** One cell to point at. After any answer, the board shows what there was to know. */
export class PointExercise implements Exercise {
  isDone = false;
  readonly target: MoveTarget;
  readonly facts: Fact[];
  private chosen: Spot | undefined;

  constructor(
    private readonly question: CellQuestion,
    private readonly game: Game,
    private readonly legend: readonly Mark[],
  ) {
    this.facts = question.facts;
    this.target = { ...question, picture: () => question.picture, aims: true, verb: 'choose', keys: [] };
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
        better: chosen && !isDone ? this.bestCell : undefined,
      },
    ];
  }

  answer(text: string): Feedback {
    const spot = this.question.read(text);
    if (!spot)
      return {
        kind: 'refused',
        text: `${quote(text)} is not a cell of the board. Type one such as ${this.question.example}.`,
      };
    const { own } = this.question;
    if (spot.x === own?.x && spot.y === own.y)
      return { kind: 'refused', text: 'That is where you are. Choose another cell.' };
    const { isRight, reason } = this.question.rule(spot);
    this.chosen = spot;
    this.isDone = isRight;
    return { kind: isRight ? 'right' : 'miss', text: reason, choice: this.question.pointAt(spot) };
  }

  private get bestCell(): Spot {
    const { picture, own } = this.question;
    const right: { spot: Spot; merit: number }[] = [];
    for (let y = picture.rows.least; y <= picture.rows.most; y++) {
      for (let x = picture.columns.least; x <= picture.columns.most; x++) {
        const { isRight, merit = 0 } = this.question.rule({ x, y, pane: 0 });
        if (isRight && (x !== own?.x || y !== own.y)) right.push({ spot: { x, y, pane: 0 }, merit });
      }
    }
    return mostBy(right, ({ merit }) => merit).spot;
  }
}
