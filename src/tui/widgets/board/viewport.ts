import { DIRECTION_KEYS } from '../../../core/display/controls';
import type { Picture } from '../../../core/display/picture';
import type { Spot } from '../../../core/display/spot';
import { clamp } from '../../../core/numbers';
import type { Binding } from '../../terminal/binding';
import { windowStart } from '../../terminal/rect';
import { lengthOf } from './grid-fit';

/** The cells of one pane, and the panes, that a grid has room for. */
interface Room {
  columns: number;
  rows: number;
  panesAcross: number;
  panesDown: number;
}

const SCROLL_STEP = 3;

/** Where a viewer is looking on a board that does not fit. It follows the play until they scroll. */
export class Viewport {
  centre: Spot | undefined;

  reset(): void {
    this.centre = undefined;
  }

  /** The keys that reach the rest of a picture, when this much of it shows around `focus`. */
  bindings(picture: Picture, room: Room, focus: Spot): Binding[] {
    const { columns, rows, panes, panesAcross, upward } = picture;
    const axes = { x: [columns, room.columns], y: [rows, room.rows] } as const;
    const isCropped = (name: 'x' | 'y') => axes[name][1] < lengthOf(axes[name][0]);

    /** Returns whether the view moved. */
    const scroll = (name: 'x' | 'y', cells: number): boolean => {
      const [axis, shown] = axes[name];
      const centre = this.centre ?? focus;
      const before = windowStart(centre[name] - axis.least, shown, lengthOf(axis));
      const after = clamp(before + cells, 0, lengthOf(axis) - shown);
      this.centre = { ...centre, [name]: axis.least + after + Math.floor(shown / 2) };
      return after !== before;
    };

    // A whole row of panes is usually in sight, so Tab goes down the rows before it goes along them.
    const order = panes.map((_, pane) => pane).sort((a, b) => (a % panesAcross) - (b % panesAcross));
    const down = upward ? -1 : 1;
    /** Like reading: along, then down, then on to the next pane. */
    const look = (step: 1 | -1) => () => {
      if (scroll('x', step * room.columns)) return;
      scroll('x', -step * Infinity);
      if (scroll('y', step * down * room.rows)) return;
      scroll('y', -step * down * Infinity);
      const centre = this.centre!;
      this.centre = { ...centre, pane: order.at((order.indexOf(centre.pane) + step) % order.length)! };
    };

    const scrolling = (direction: keyof typeof DIRECTION_KEYS, name: 'x' | 'y', sign: number): Binding => ({
      keys: [...DIRECTION_KEYS[direction], `shift-${direction}`],
      wheel: direction === 'up' || direction === 'down' ? direction : undefined,
      label: 'scroll',
      quiet: true,
      run: () => scroll(name, sign * SCROLL_STEP),
    });

    if (!isCropped('x') && !isCropped('y') && room.panesAcross * room.panesDown >= panes.length) return [];
    return [
      { keys: ['tab'], label: 'look', run: look(1) },
      { keys: ['shift-tab'], label: 'look back', quiet: true, run: look(-1) },
      ...[
        scrolling('left', 'x', -1),
        scrolling('up', 'y', -down),
        scrolling('down', 'y', down),
        scrolling('right', 'x', 1),
      ],
    ];
  }
}
