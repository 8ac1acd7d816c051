import { GifWriter } from 'omggif';
import { SHADES } from '../../core/display/palette';
import type { Raster } from './raster';

/** The palette has room for 255 shades, which leaves this one. */
const CLEAR = 255;

const PALETTE = Array.from({ length: CLEAR + 1 }, (_, shade) =>
  (SHADES[shade]?.rgb ?? []).reduce((colour, part) => 256 * colour + part, 0),
);

/** A looping GIF. Each frame holds only the pixels that differ from the last, which is what keeps it small. */
export class Encoder {
  private readonly bytes: number[] = [];
  private writer: GifWriter | undefined;
  private last: Uint8Array | undefined;

  add({ pixels, width, height }: Raster, ms: number): void {
    const { last } = this;
    this.writer ??= new GifWriter(this.bytes, width, height, { loop: 0, palette: PALETTE });
    const changes = pixels.slice();
    for (let at = 0; last && at < pixels.length; at++) if (pixels[at] === last[at]) changes[at] = CLEAR;
    // Disposal 1 leaves a frame in place, beneath the next. The library's types ask for an array, and any list will do.
    const options = { delay: Math.round(ms / 10), transparent: CLEAR, disposal: 1 };
    this.writer.addFrame(0, 0, width, height, changes as unknown as number[], options);
    this.last = pixels;
  }

  /** There must have been a frame. */
  end(): Uint8Array<ArrayBuffer> {
    this.writer!.end();
    return Uint8Array.from(this.bytes);
  }
}
