import type { ManualSection } from '../core/presentation';
import type { Input } from './input';
import type { Rect } from './rect';
import type { Stage } from './stage';

/** One record gives a key its action, its entry in the footer, its button and its line in the help. */
export interface Binding {
  keys: readonly string[];
  /** Bindings that share a label share an entry. */
  label: string;
  run: () => void;
  /** Drawn as a button by screens that have room for buttons, and then left out of the footer. */
  button?: boolean;
  /** Listed in the help only. */
  quiet?: boolean;
  /** Why it does nothing just now. It is then left out of the footer, and pressing it says so. */
  unavailable?: string;
}

export interface Screen {
  /** Drawn over the screen below it, which stays visible. */
  readonly isOverlay?: boolean;
  /** The left and right of the top line. An overlay leaves it as it is. */
  heading?(): [left: string, right?: string];
  bindings(): Binding[];
  draw(stage: Stage, area: Rect): void;
  /** For the help, after the keys. */
  manual?(): ManualSection[];
  /** Sees each input before the bindings do, and returns whether it has used it. */
  intercept?(input: Input): boolean;
  /** Whether letters are being typed, so that `?` is text. */
  readonly isTyping?: boolean;
  /** Whether it is in front, dialogs aside, on a terminal that is large enough and not suspended. */
  setActive?(isActive: boolean): void;
  close?(): void;
}
