import { scatter, type Burst } from '../../core/display/art';
import { stepOf } from '../../core/display/palette';
import type { Bitmap } from './bitmap';

const SPARKS = 16;

/** A burst at an age from 0 to 1, about a point, with its full reach in pixels. */
type Paint = (bitmap: Bitmap, x: number, y: number, reach: number, age: number, burst: Burst) => void;

/** Quick at first, and slowing. */
const spread = (age: number) => 1 - (1 - age) ** 2;

/** Visits each pixel of a disc, with how far in from its edge it lies. */
function inDisc(
  x: number,
  y: number,
  radius: number,
  visit: (column: number, row: number, depth: number) => void,
): void {
  for (let row = Math.floor(y - radius); row <= y + radius; row++) {
    for (let column = Math.floor(x - radius); column <= x + radius; column++) {
      const depth = radius - Math.hypot(column - x, row - y);
      if (depth >= 0) visit(column, row, depth);
    }
  }
}

const PAINTS: Record<Burst['shape'], Paint> = {
  /** It breaks up as it fades. */
  ring(bitmap, x, y, reach, age, { colours }) {
    inDisc(x, y, reach * (0.25 + 0.75 * spread(age)), (column, row, depth) => {
      if (depth < 1 && scatter(column, row) % 100 >= 120 * (age - 0.4))
        bitmap.fill(column, row, 1, 1, stepOf(colours, age));
    });
  },

  /** Hottest in the middle, and ragged at the edge. */
  blast(bitmap, x, y, reach, age, { colours }) {
    const radius = reach * (0.55 + 0.45 * spread(age));
    inDisc(x, y, radius, (column, row, depth) => {
      const cooling = age + 0.5 * (1 - depth / radius) + (scatter(column, row) % 25) / 100;
      if (cooling < 1.15) bitmap.fill(column, row, 1, 1, stepOf(colours, cooling - 0.15));
    });
  },

  sparks(bitmap, x, y, reach, age, { colours }) {
    for (let spark = 0; spark < SPARKS; spark++) {
      const luck = (scatter(spark, colours[0]!) % 100) / 100;
      const angle = (2 * Math.PI * (spark + luck)) / SPARKS;
      const distance = reach * (0.45 + 0.55 * luck) * (0.2 + 0.8 * spread(age));
      bitmap.fill(
        Math.round(x + distance * Math.cos(angle)),
        Math.round(y + distance * Math.sin(angle)),
        1,
        1,
        stepOf(colours, age),
      );
    }
  },
};

/** From the tile at `x` and `y`, when this share of its effect has passed. */
export function paintBurst(
  bitmap: Bitmap,
  x: number,
  y: number,
  size: number,
  burst: Burst,
  passed: number,
): void {
  const { shape, reach, delay = 0 } = burst;
  const middle = (size - 1) / 2;
  if (passed >= delay)
    PAINTS[shape](bitmap, x + middle, y + middle, reach * size, (passed - delay) / (1 - delay), burst);
}
