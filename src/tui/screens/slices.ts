import type { Picture } from '../../core/picture';
import type { Binding } from '../screen';

/** Lets a viewer look through the panes of a picture that has several. */
export class SliceViewer {
  /** Undefined follows the picture's focus. */
  pane: number | undefined;

  bindings({ panes, panesAcross, focus }: Picture): Binding[] {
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
}
