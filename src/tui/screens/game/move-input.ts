import type { Control, MoveTarget } from '../../../core/display/controls';
import { stepWithin } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import { normalise } from '../../../core/text';
import { confirm, prompt } from '../../shell/dialogs';
import { bindingFor, steeringBindings } from '../../shell/keys';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Input } from '../../terminal/input';
import { Viewport } from '../../widgets/board/viewport';
import { pastedLine } from '../../widgets/text/text-field';

const LONGEST_PASTE = 100;
export const AT_CURSOR = ['enter', 'space', 'centre'];

/** The one way to give a move: keys, a cursor, clicks and the typed line, which all end as text for `onMove`. */
export class MoveInput {
  readonly viewport = new Viewport();
  /** Where the board is played by aiming. */
  cursor: Spot | undefined;
  /** A harmful move that was held back. The same move again goes ahead. */
  private held: { text: string; caution: string } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly target: () => MoveTarget,
    private readonly onMove: (text: string) => void,
  ) {
    this.follow();
  }

  bindings(): Binding[] {
    const { cursor } = this;
    const target = this.target();
    const aiming = cursor && {
      keys: AT_CURSOR,
      label: target.verb,
      text: target.pointAt(cursor),
    };
    return [...this.steering(), ...(aiming ? [this.bindingOf(aiming)] : []), ...this.commands()];
  }

  steering(): Binding[] {
    return this.cursor ? steeringBindings('aim', (across, down) => this.aim(across, down)) : [];
  }

  /** The board's own keys, and the typed line. */
  commands(): Binding[] {
    return [
      ...this.target().keys.map((control) => this.bindingOf(control)),
      { keys: [':', '/', ...(this.cursor ? [] : ['enter'])], label: 'type', run: () => this.type() },
    ];
  }

  /** A paste, or the first character of a cell, starts a typed move. A small letter does only if none of `bindings` has it. */
  intercept(input: Input, bindings: readonly Binding[]): boolean {
    if (input.kind === 'paste') this.type(pastedLine(input.text).slice(0, LONGEST_PASTE));
    if (input.kind !== 'key') return input.kind === 'paste';
    const startsCell = this.target().startsCell(
      bindingFor(bindings, input) ? input.key : input.key.toUpperCase(),
    );
    if (startsCell) this.type(input.key);
    return startsCell;
  }

  click(spot: Spot): void {
    this.cursor &&= spot;
    this.give(this.target().pointAt(spot));
  }

  /** Brings the cursor and the view to where the board's attention is. */
  follow(): void {
    const target = this.target();
    this.cursor = target.aims ? target.picture().focus : undefined;
    this.viewport.reset();
  }

  private aim(across: number, down: number): void {
    this.cursor = stepWithin(this.target().picture(), this.cursor!, across, down);
    this.held = undefined;
    this.viewport.reset();
  }

  private bindingOf({ text, warning, ...binding }: Control): Binding {
    const give = () => this.give(text);
    const run = warning === undefined ? give : () => confirm(this.shell, warning, give);
    // A new label also tells the keyboard that the key's meaning has changed, so holding it down is no answer.
    return { ...binding, run, ...(text === this.held?.text && { label: 'go ahead' }) };
  }

  private type(start?: string): void {
    prompt(this.shell, `Move (${this.target().example})`, (text) => this.give(text), start);
  }

  private give(text: string): void {
    if (text === '') return;
    const caution = this.target().caution?.(normalise(text));
    this.held = caution === undefined || caution === this.held?.caution ? undefined : { text, caution };
    if (this.held) this.shell.notify(`${caution} Do the same again to go ahead.`, 'warn');
    else this.onMove(text);
  }
}
