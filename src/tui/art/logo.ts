import { lettering } from '../../core/display/lettering';
import { LOGO } from '../../core/display/palette';
import { clamp } from '../../core/numbers';
import type { Canvas } from '../terminal/canvas';
import { paintTableau } from './bitmap';

const GRID = lettering('GRID', LOGO.grid);
const SEEK = lettering('SEEK', LOGO.seek);
const SEEK_AT = 17;
const WIDTH = 34;
const MOTTO = 'three games of hide and seek';
/** The rows for it at its own size and at twice that, with the motto and a row above and below. */
const ROWS = { least: 4, single: 6, double: 9 };

/** The rows that it can use, out of those to spare. */
export function logoRows(width: number, spare: number): number {
  return width >= 2 * WIDTH && spare >= ROWS.double ? ROWS.double : clamp(spare - 2, ROWS.least, ROWS.single);
}

export function drawLogo(canvas: Canvas): void {
  const scale = canvas.height >= ROWS.double && canvas.width >= 2 * WIDTH ? 2 : 1;
  const top = canvas.height >= ROWS.single ? 1 : 0;
  if (canvas.theme.hasPixels && canvas.width >= WIDTH) {
    const [x, y] = [(canvas.width - WIDTH * scale) >> 1, 2 * top + 1];
    const items = [
      { sprite: GRID, x, y, scale },
      { sprite: SEEK, x: x + SEEK_AT * scale, y, scale },
    ];
    paintTableau({ width: canvas.width, height: 2 * canvas.height, items }).drawOn(canvas);
  } else canvas.centre(top + 3 * scale - 2, 'G R I D S E E K', { tone: 'accent', bold: true });
  canvas.centre(top + 3 * scale, MOTTO, { tone: 'dim' });
}
