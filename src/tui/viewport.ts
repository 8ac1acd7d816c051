import type { Picture } from '../core/picture';
import type { Binding } from './screen';

type PanKeys = Record<'left' | 'up' | 'down' | 'right', readonly string[]>;

const PAN_STEP = 3;

/** Which part of a picture a viewer is looking at, where not all of it fits. At first, the part with the focus. */
export class Viewport {
  pane: number | undefined;
  /** In cells, right and down. The grid cuts it back to what the picture allows. */
  readonly pan = { x: 0, y: 0 };
  /** Set by the grid as it draws. */
  isCropped = false;

  reset(): void {
    this.pane = undefined;
    this.pan.x = this.pan.y = 0;
  }

  paneBindings({ panes, panesAcross, focus }: Picture): Binding[] {
    // A whole row of panes is usually in sight, so Tab goes down the rows before it goes along them.
    const order = panes.map((_, pane) => pane).sort((a, b) => (a % panesAcross) - (b % panesAcross));
    const look = (step: number) => () => {
      this.pane = order.at((order.indexOf(this.pane ?? focus.pane) + step) % order.length);
    };
    const bindings = [
      { keys: ['tab'], label: 'look', run: look(1) },
      { keys: ['shift-tab'], label: 'look back', quiet: true, run: look(-1) },
    ];
    return panes.length > 1 ? bindings : [];
  }

  panBindings({ left, up, down, right }: PanKeys): Binding[] {
    const binding = (keys: readonly string[], axis: 'x' | 'y', cells: number): Binding => ({
      keys,
      label: 'scroll',
      quiet: !this.isCropped,
      run: () => (this.pan[axis] += cells),
    });
    return [
      binding(left, 'x', -PAN_STEP),
      binding(up, 'y', -PAN_STEP),
      binding(down, 'y', PAN_STEP),
      binding(right, 'x', PAN_STEP),
    ];
  }
}
