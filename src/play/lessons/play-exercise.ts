import { moveTargetOf, type MoveTarget } from '../../core/display/controls';
import type { Fact } from '../../core/display/painter';
import { boardsOf, isRevealed, viewFrom, type Presentation } from '../../core/display/presentation';
import { coachOf } from '../../core/game';
import type { Judge } from '../../core/game/coach';
import { startMatch } from '../../core/game/match';
import type { View } from '../../core/game/rules';
import { playChosen } from '../../core/game/strategy';
import { covers } from '../../games/battleship/rules/fleet';
import { placementsFitting } from '../../games/battleship/rules/located';
import type { BattleshipOptions, BattleshipView } from '../../games/battleship/rules/types';
import type { Rule } from './rules';
import type { Table } from './table';
import type { Exercise, ExerciseBoard, Feedback } from './types';

/** Moves to make on a board. A move that the rule faults is not played. */
export class PlayExercise implements Exercise {
  private readonly presentation: Presentation;
  private judge: Judge;
  private turnsLeft: number;
  /** Set from a miss until the next right move. */
  private missed: { move: unknown; better: unknown } | undefined;

  /** `evade` may move what is hidden out of a move's way, so that luck cannot end the round early. */
  constructor(
    private table: Table,
    private readonly rule: Rule,
    private readonly how: {
      turns?: number;
      showsHeat?: boolean;
      /** A miss does not show the better move. */
      keepsAnswer?: boolean;
      judge?: Judge;
      evade?: (table: Table, move: unknown) => Table | undefined;
    },
  ) {
    const { game, options } = table.setup;
    this.presentation = game.present(options);
    this.judge = how.judge ?? coachOf(game).follow(options, table.match.view);
    this.turnsLeft = how.turns ?? Infinity;
  }

  /** Of the first player's board. */
  private get view(): View {
    return viewFrom(this.presentation, this.table.match.view);
  }

  get isDone(): boolean {
    return this.turnsLeft === 0 || this.table.match.view.outcome !== null;
  }

  get boards(): ExerciseBoard[] {
    const { view, missed } = this;
    const { painter } = this.presentation;
    const { state } = this.table.match;
    const isOver = state.view.outcome !== null;
    const boards = boardsOf(this.presentation, isOver ? state : { view: state.view });
    return [
      {
        title: this.table.setup.game.title,
        picture: painter.picture(view, boards[0]!.secret),
        legend: painter.legend(isRevealed(boards)),
        heat: !isOver && (this.how.showsHeat ?? missed) ? this.judge.heat() : undefined,
        chosen: missed && painter.spotOf(missed.move, view),
        better: missed && !this.how.keepsAnswer ? painter.spotOf(missed.better, view) : undefined,
      },
    ];
  }

  get facts(): Fact[] {
    return this.presentation.painter.facts(this.view).filter(({ isScore }) => !isScore);
  }

  get target(): MoveTarget {
    const target = moveTargetOf(this.presentation, this.view);
    // No caution is needed where a harmful move is never played.
    return { ...target, keys: target.keys.filter(({ isAside }) => !isAside), caution: undefined };
  }

  answer(text: string): Feedback {
    const { view } = this;
    const { game, options, rules } = this.table.setup;
    // A far cell would start a walk, of which only the first step is taken.
    const step = this.presentation.controls.plan(text, view).next();
    if (step.done) return { kind: 'refused', text: step.value ?? 'That is no move.' };
    const move = step.value;
    const choice = rules.writeMove(move);
    const refusal = this.presentation.controls.keys(view).some((key) => key.isAside && key.text === choice)
      ? 'That is not for a lesson.'
      : rules.refuse(this.table.match.view, move);
    if (refusal !== undefined) return { kind: 'refused', text: refusal };

    const { reason, better } = this.rule(move, this.table, this.judge);
    this.missed = better === undefined ? undefined : { move, better };
    if (this.missed) return { kind: 'miss', text: reason, choice };
    if (this.how.evade) {
      const evaded = this.how.evade(this.table, move);
      if (evaded) [this.table, this.judge] = [evaded, coachOf(game).follow(options, evaded.match.view)];
      else this.turnsLeft = 1;
    }
    // Where the fleet was never shown there is nobody to answer, so the board stays as it is.
    if (this.table.match.state.secret !== undefined) playChosen(this.table.match, move);
    this.turnsLeft--;
    return { kind: 'right', text: reason };
  }
}

/** Moves a lone ship to a place that every probe so far and this one all miss. Undefined once it has none. */
export function evadeProbe({ setup, match }: Table, probe: unknown): Table | undefined {
  const [options, view] = [setup.options as BattleshipOptions, match.view as BattleshipView];
  const place = placementsFitting(options, view, 0).find(
    (next) => !covers(next, options.fleet[0]!, probe as number),
  );
  if (!place) return undefined;
  const moved = startMatch(setup.rules, match.chance, [place]);
  for (const cell of view.probes) playChosen(moved, cell);
  return { setup, match: moved };
}
