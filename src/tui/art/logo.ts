import { lettering } from '../../core/display/lettering';
import type { Canvas } from '../terminal/canvas';
import { paintTableau } from './bitmap';

const GRID = lettering('GRID', [45, 39, 33, 32, 26]);
const SEEK = lettering('SEEK', [220, 214, 208, 202, 166]);
const SEEK_AT = 17;
const WIDTH = 34;

/** Three rows high, or twice the size in a canvas that has room for that. */
export function drawLogo(canvas: Canvas): void {
  const middle = (canvas.height - 3) >> 1;
  if (!canvas.theme.hasPixels || canvas.width < WIDTH) {
    canvas.centre(middle, 'G R I D S E E K', { tone: 'accent', bold: true });
    return canvas.centre(middle + 1, 'three games of hide and seek', { tone: 'dim' });
  }
  const scale = canvas.height >= 6 && canvas.width >= 2 * WIDTH ? 2 : 1;
  const [x, y] = [(canvas.width - WIDTH * scale) >> 1, Math.ceil((2 * canvas.height - 5 * scale) / 2)];
  const items = [
    { sprite: GRID, x, y, scale },
    { sprite: SEEK, x: x + SEEK_AT * scale, y, scale },
  ];
  paintTableau({ width: canvas.width, height: 2 * canvas.height, items }).drawOn(canvas);
}
