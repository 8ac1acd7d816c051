import type { MoveTarget } from '../../../core/display/controls';
import { moveName } from '../../../core/display/presentation';
import type { Spot } from '../../../core/display/spot';
import { Grid } from '../../../core/game/grid';
import type { Task } from '../../../core/host/task';
import { clockTime, normalise } from '../../../core/text';
import {
  possibleAnswers,
  reportExamples,
  shipIn,
  type Word,
} from '../../../games/battleship/elsewhere/reports';
import { shipNames } from '../../../games/battleship/rules/names';
import { UNPROBED, type BattleshipOptions, type BattleshipView } from '../../../games/battleship/rules/types';
import { Adviser } from '../../../play/elsewhere';
import type { LiveGame } from '../../../play/live/live-game';
import { choose } from '../../shell/dialogs';
import type { Heading } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import { atOnce, PlayModel, type Entered } from '../game/model';
import { gameHeading } from '../game/parts';
import { PlayScreen } from '../game/play';

const WORDS: Word[] = ['miss', 'hit', 'sunk'];

export function undoBinding(shell: Shell, live: LiveGame): Binding {
  return {
    keys: ['u', 'backspace'],
    label: 'undo',
    button: true,
    unavailable: live.position === 0 ? 'There is nothing to undo.' : undefined,
    run: () => shell.replace({ screen: 'play', live: live.withoutLastTurn() }),
  };
}

class AdviceModel extends PlayModel {
  private readonly adviser = new Adviser(this.game);

  override get advice(): Adviser['advice'] | undefined {
    return this.game.view.outcome ? undefined : this.adviser.advice;
  }

  /** The cursor goes to the advised cell. A shot has been fired already, so it is too late for any caution. */
  override get target(): MoveTarget {
    const { advice, game, presentation } = this;
    const target = super.target;
    const focus = advice && presentation.painter.spotOf(advice.move, game.view);
    return {
      ...target,
      picture: () => ({ ...target.picture(), ...(focus && { focus }) }),
      example: reportExamples(game.recording.setup.options as BattleshipOptions),
      keys: target.keys.map((key) => ({
        ...key,
        label: 'give up',
        button: false,
        warning: 'End this game here?',
      })),
      caution: undefined,
    };
  }

  override entering(text: string): Task<Entered> {
    return atOnce(() => ({ events: this.adviser.report(normalise(text)) }));
  }
}

/** Advice on a game played elsewhere. Three keys give the answer for the cell at the cursor, and a click only moves that. */
export class AdviceScreen extends PlayScreen {
  private readonly options: BattleshipOptions;
  private readonly grid: Grid;

  constructor(shell: Shell, live: LiveGame, onOver: () => void) {
    super(shell, new AdviceModel(shell, live), onOver);
    this.options = live.recording.setup.options as BattleshipOptions;
    this.grid = new Grid(this.options.size);
  }

  override heading(): Heading {
    const { recording, stopwatch } = this.model.game;
    return [gameHeading(recording), clockTime(stopwatch.elapsed), 'played elsewhere'];
  }

  override bindings(): Binding[] {
    const isAnswered = this.view.marks[this.cell] !== UNPROBED;
    return [
      // The letters that would steer are wanted for the answers.
      ...this.input.steering().map((binding) => ({ ...binding, keys: binding.keys.slice(0, 1) })),
      ...WORDS.map((word) => ({
        keys: [word.charAt(0)],
        label: word,
        button: true,
        unavailable: isAnswered ? `${this.cellName} has its answer already.` : undefined,
        run: () => this.answer(word),
      })),
      undoBinding(this.shell, this.model.game),
      ...this.input.commands(),
    ];
  }

  protected override get prompt(): string {
    return `What was the answer at ${this.cellName}?`;
  }

  protected override click(spot: Spot): void {
    this.input.cursor = spot;
  }

  protected override enter(text: string): void {
    if (normalise(text) === 'undo') undoBinding(this.shell, this.model.game).run();
    else super.enter(text);
  }

  private get view(): BattleshipView {
    return this.model.game.view as BattleshipView;
  }

  private get cell(): number {
    const { x, y } = this.input.cursor!;
    return this.grid.cellOf(x, y);
  }

  private get cellName(): string {
    return moveName(this.model.presentation, this.model.game.recording.setup.rules, this.cell);
  }

  private answer(word: Word): void {
    const { options, cell } = this;
    const names = shipNames(options.fleet);
    const report = `${this.grid.label(cell)} ${word}`;
    const answers = possibleAnswers(options, this.view, cell, word);
    if (answers.length === 1) return this.enter(report);
    const ships = answers.map((answer) => shipIn(answer)!);
    choose(
      this.shell,
      'Which ship?',
      `More than one could have been ${word} at ${this.cellName}.`,
      ships.map((ship) => ({
        keys: [names[ship]!.charAt(0).toLowerCase()],
        label: `${names[ship]} (${options.fleet[ship]})`,
        run: () => this.enter(`${report} ${names[ship]}`),
      })),
    );
  }
}
