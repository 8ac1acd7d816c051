import { DataError } from '../errors';

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

export const LINE_FEED = 0x0a;

export const SAVE_AS_UTF8 = 'it is not UTF-8 text: save it as UTF-8';

export class EncodingError extends DataError {}

/** Whether the text holds what is left of bytes in another encoding. */
export const isMisdecoded = (text: string): boolean => text.includes('\ufffd') || text.includes('\0');

const MARKED_ENCODINGS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/**
 * Turns bytes into lines as they arrive, whatever the line endings. They are UTF-8, unless a byte-order mark says
 * UTF-16. A line over the limit comes out at once, cut to one character past it, so memory stays bounded.
 */
export class LineDecoder {
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private firstBytes: Uint8Array = new Uint8Array();
  private unfinished = '';
  private isSkipping = false;
  private endedInReturn = false;

  /** If `isStrict`, a byte that cannot be decoded throws an EncodingError. Otherwise it becomes U+FFFD. */
  constructor(
    private readonly longestLine: number,
    private readonly isStrict = false,
  ) {}

  /** The lines that these bytes complete. */
  push(bytes: Uint8Array): string[] {
    if (this.decoder) return this.split(this.decode(bytes));
    this.firstBytes = this.firstBytes.length > 0 ? Uint8Array.from([...this.firstBytes, ...bytes]) : bytes;
    // A mark is two bytes long, but a lone Enter must not wait for a second.
    if (this.firstBytes.length < 2 && this.firstBytes[0] !== LINE_FEED) return [];
    const encoding = MARKED_ENCODINGS[this.firstBytes.subarray(0, 2).join()];
    this.decoder = new TextDecoder(encoding, { fatal: this.isStrict });
    return this.push(this.firstBytes);
  }

  /** The last line, if no line break followed it. */
  end(): string[] {
    // A crash may cut a character in half, which is no sign of another encoding.
    const rest = this.decoder
      ? this.isStrict
        ? ''
        : this.decoder.decode()
      : new TextDecoder().decode(this.firstBytes);
    const lines = this.split(rest);
    return this.unfinished === '' ? lines : [...lines, this.unfinished];
  }

  private decode(bytes: Uint8Array): string {
    try {
      return this.decoder!.decode(bytes, { stream: true });
    } catch {
      throw new EncodingError(SAVE_AS_UTF8);
    }
  }

  private split(text: string): string[] {
    if (text === '') return [];
    const pieces = (this.endedInReturn && text.startsWith('\n') ? text.slice(1) : text).split(LINE_BREAK);
    this.endedInReturn = text.endsWith('\r');
    const lines: string[] = [];
    pieces.forEach((piece, index) => {
      const isComplete = index < pieces.length - 1;
      const line = this.isSkipping ? undefined : this.unfinished + piece;
      const isDue = line !== undefined && (isComplete || line.length > this.longestLine);
      if (isDue) lines.push(line.slice(0, this.longestLine + 1));
      this.unfinished = isDue ? '' : (line ?? '');
      this.isSkipping = !isComplete && (isDue || this.isSkipping);
    });
    return lines;
  }
}

export async function* linesOf(
  chunks: AsyncIterable<Uint8Array>,
  longestLine: number,
): AsyncGenerator<string> {
  const decoder = new LineDecoder(longestLine);
  for await (const chunk of chunks) yield* decoder.push(chunk);
  yield* decoder.end();
}

export function* linesIn(
  chunks: Iterable<Uint8Array>,
  longestLine: number,
  isStrict = false,
): Generator<string> {
  const decoder = new LineDecoder(longestLine, isStrict);
  for (const chunk of chunks) yield* decoder.push(chunk);
  yield* decoder.end();
}
