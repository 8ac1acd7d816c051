import type { Cast } from '../../core/display/art';
import type { ManualSection } from '../../core/display/narrator';
import type { Mark } from '../../core/display/picture';
import type { Game } from '../../core/game';
import type { Binding } from '../terminal/binding';
import type { Input } from '../terminal/input';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import type { Look } from '../terminal/theme';

/** What is on a board, in letters and in pixels. */
export interface Legend {
  game: Game;
  marks: readonly Mark[];
  cast?: Cast;
}

/** The left of the top line, and then what goes at its right, from the edge inward for as long as there is room. */
export type Heading = [left: string, ...right: string[]];

export interface Screen {
  /** Drawn over the screen below it, which stays visible. */
  readonly isOverlay?: boolean;
  /** An overlay keeps that of the screen below. Any other screen without one may draw on the top line. */
  heading?(): Heading;
  bindings(): Binding[];
  /** Changes nothing and starts nothing. */
  draw(stage: Stage, area: Rect): void;
  /** For the help, after the keys. */
  manual?(): ManualSection[];
  legend?(): Legend | undefined;
  /** Sees each input before the bindings do, and returns whether it has used it. */
  intercept?(input: Input): boolean;
  /** How to come back to it after a reload: see `routeTo`. */
  readonly bookmark?: string;
  /** Where players share the keyboard, whose turn it is. A key that is held down stops when this changes. */
  readonly seat?: number;
  /** A look to try, in place of the saved one. */
  readonly look?: Look;
  /** Whether letters are being typed, so that `?` is text. */
  readonly isTyping?: boolean;
  /** Whether it is in front, dialogs aside, on a terminal that is large enough and not suspended. */
  setActive?(isActive: boolean): void;
  resized?(): void;
  close?(): void;
}
