import { scatter, type Tile } from '../../../core/display/art';
import { swatch, wordless, type Overview } from '../../../core/display/overview';
import { PAINT, SPACE, stepOf, TRAIL } from '../../../core/display/palette';
import type { Picture } from '../../../core/display/picture';
import type { Point } from '../rules/types';
import { DOCKED, ROCKET, STARS, WRECK } from './sprites';

const SHIPS = { rescuer: wordless(ROCKET), disabled: wordless(WRECK), both: wordless(DOCKED) };
const KEY = [
  swatch('rescuer', PAINT.sky),
  swatch('its flight', TRAIL.at(-1)!),
  swatch('disabled ship', PAINT.red),
  swatch('docked', PAINT.mint),
];

/** `flight` ends where the rescuer is. */
export function spaceOverview(
  size: number,
  picture: Picture,
  flight: readonly Point[],
  disabled?: Point | null,
): Overview {
  const rescuer = flight.at(-1)!;
  const tile = (x: number, y: number): Tile => {
    const [isRescuer, isDisabled] = [rescuer, disabled].map((ship) => ship?.x === x && ship.y === y);
    const ship = isRescuer ? SHIPS[isDisabled ? 'both' : 'rescuer'] : isDisabled && SHIPS.disabled;
    const isBeyond = Math.min(x, y) < 0 || Math.max(x, y) > size;
    return {
      ground: isBeyond ? SPACE.beyond : stepOf(SPACE.void, 0.35 + (0.3 * (x + y)) / size),
      scenery: ship ? undefined : STARS[scatter(x, y) % 11],
      sprites: ship ? [ship] : [],
    };
  };
  return { picture: { ...picture, tile }, path: [flight.map((point) => ({ ...point, pane: 0 }))], key: KEY };
}
