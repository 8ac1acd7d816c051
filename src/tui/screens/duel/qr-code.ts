import { encode } from 'uqr';
import { PAINT } from '../../../core/display/palette';
import type { Canvas } from '../../terminal/canvas';

/** A link for a phone's camera. A terminal cell is two of its squares. */
export class QrCode {
  readonly width: number;
  readonly height: number;
  private readonly dark: boolean[][];

  constructor(text: string) {
    this.dark = encode(text, { ecc: 'L', border: 3 }).data;
    this.width = this.dark.length;
    this.height = Math.ceil(this.width / 2);
  }

  draw(canvas: Canvas): void {
    const colourAt = (x: number, y: number) => (this.dark[y]?.[x] ? PAINT.black : PAINT.white);
    for (let row = 0; row < this.height; row++) {
      for (let x = 0; x < this.width; x++)
        canvas.put(x, row, '▀', colourAt(x, 2 * row), colourAt(x, 2 * row + 1));
    }
  }
}
