import type { MoveTarget } from '../../../core/display/controls';
import { UsageError } from '../../../core/errors';
import { count } from '../../../core/text';
import { readCells, shotsLeft } from '../../../games/battleship/duel/salvo';
import { withSights } from '../../../games/battleship/duel/sights';
import type { DuelOptions, DuelView } from '../../../games/battleship/duel/types';
import { PlayModel } from '../game/model';

/** A duel's turn is gathered cell by cell, and fired with its last. Without salvos, that is its first. */
export abstract class VolleyModel extends PlayModel {
  private picked: number[] = [];

  /** The cells to show sights on. */
  protected get aimed(): readonly number[] {
    return this.picked;
  }

  override get target(): MoveTarget {
    const target = super.target;
    return { ...target, picture: () => withSights(target.picture(), this.aimed) };
  }

  override get prompt(): string {
    const left = shotsLeft(this.game.view as DuelView) - this.picked.length;
    return this.picked.length > 0 ? `Pick ${left} more.` : super.prompt;
  }

  /** The whole volley, once the text completes it. A cell that is picked again is put back. Throws a UsageError. */
  protected pick(text: string): number[] | undefined {
    const { picked } = this;
    const view = this.game.view as DuelView;
    const cells = readCells(this.game.recording.setup.options as DuelOptions, view.searches[view.turn], text);
    // A whole volley on one line takes the place of any that was begun.
    const volley =
      cells.length === shotsLeft(view) && cells.length > 1
        ? cells
        : [...picked, ...cells].filter((cell) => !picked.includes(cell) || !cells.includes(cell));
    if (volley.length > shotsLeft(view))
      throw new UsageError(`This turn is only ${count(shotsLeft(view), 'shot')}.`);
    const isWhole = volley.length === shotsLeft(view);
    this.picked = isWhole ? [] : volley;
    return isWhole ? volley : undefined;
  }
}
