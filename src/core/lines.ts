const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

export const LINE_FEED = 0x0a;

/** UTF-16 shows in its byte-order mark or, lacking one, in the zero half of an ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/**
 * Turns bytes into lines as they arrive, whatever the line endings, in UTF-8 or UTF-16.
 * A line over the limit comes out at once, cut to one character past it, so memory stays bounded.
 */
export class LineDecoder {
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private firstBytes: Uint8Array = new Uint8Array();
  private unfinished = '';
  private isSkipping = false;
  private endedInReturn = false;

  constructor(private readonly longestLine: number) {}

  /** The lines that these bytes complete. */
  push(bytes: Uint8Array): string[] {
    if (this.decoder) return this.split(this.decoder.decode(bytes, { stream: true }));
    this.firstBytes = this.firstBytes.length > 0 ? Uint8Array.from([...this.firstBytes, ...bytes]) : bytes;
    // One byte cannot tell the encoding, but a lone Enter must not wait for a second.
    if (this.firstBytes.length < 2 && this.firstBytes[0] !== LINE_FEED) return [];
    this.decoder = new TextDecoder(encodingOf(this.firstBytes));
    return this.push(this.firstBytes);
  }

  /** The last line, if no line break followed it. */
  end(): string[] {
    const lines = this.split(
      this.decoder ? this.decoder.decode() : new TextDecoder().decode(this.firstBytes),
    );
    return this.unfinished === '' ? lines : [...lines, this.unfinished];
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

export function* linesIn(chunks: Iterable<Uint8Array>, longestLine: number): Generator<string> {
  const decoder = new LineDecoder(longestLine);
  for (const chunk of chunks) yield* decoder.push(chunk);
  yield* decoder.end();
}
