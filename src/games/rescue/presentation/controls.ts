import { DIRECTION_KEYS, KEYPAD, type Control, type Controls } from '../../../core/display/controls';
import { leastBy } from '../../../core/numbers';
import { didYouMean, quote } from '../../../core/text';
import { after, MOVES, THRUSTS } from '../rules/space';
import type { Rescue, Thrust } from '../rules/types';

/** `shown` is drawn on the cell that the key flies to. The others are a keypad's, with Num Lock on and off. */
export const THRUST_KEYS: Readonly<Record<Thrust, { shown: string; keys: readonly string[] }>> = {
  port: { shown: 'a', keys: [...DIRECTION_KEYS.left, KEYPAD.left] },
  starboard: { shown: 'd', keys: [...DIRECTION_KEYS.right, KEYPAD.right] },
  'full up': { shown: 'w', keys: [...DIRECTION_KEYS.up, KEYPAD.up] },
  'full down': { shown: 's', keys: [...DIRECTION_KEYS.down, KEYPAD.down] },
  'port up': { shown: 'q', keys: ['q', '7', 'home'] },
  'starboard up': { shown: 'e', keys: ['e', '9', 'pageup'] },
  'port down': { shown: 'z', keys: ['z', '1', 'end'] },
  'starboard down': { shown: 'c', keys: ['c', '3', 'pagedown'] },
};

const KEYS: Control[] = [
  ...Object.entries(THRUST_KEYS).map(([text, { keys }], index) => ({
    keys,
    text,
    label: index < 4 ? 'fly' : 'diagonal',
  })),
  { keys: ['g'], text: 'return', label: 'Return', button: true, warning: 'Abandon the mission?' },
];

export const rescueControls: Controls<Rescue> = {
  aims: false,
  example: 'port up',

  keys: () => KEYS,

  pointAt(spot, view) {
    // Relative to the ship, because squares of coordinates near 10^15 lose their last digits.
    const [dx, dy] = [spot.x - view.now.at.x, spot.y - view.now.at.y];
    if (dx === 0 && dy === 0) return '';
    const miss = (thrust: Thrust) => {
      const { x, y } = after({ x: 0, y: 0 }, thrust);
      return (x - dx) ** 2 + (y - dy) ** 2;
    };
    return leastBy(THRUSTS, miss);
  },

  *plan(text) {
    const move = MOVES.find((candidate) => candidate === text);
    if (!move) return `${quote(text)} is an invalid choice.${didYouMean(text, MOVES)}`;
    yield move;
    return undefined;
  },
};
