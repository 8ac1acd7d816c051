import { LIMITS } from '../../../core/limits';
import { clamp } from '../../../core/numbers';
import { printable } from '../../../core/text';
import { widthOf } from '../../../core/text/width';
import type { Canvas } from '../../terminal/canvas';
import type { Input } from '../../terminal/input';

/** What a single line takes of a paste. */
export function pastedLine(text: string): string {
  return printable(text.trim().split(/[\r\n]/)[0]!);
}

/** One line of editable text. blessed's textbox doubles characters, swallows Ctrl-C and has no left arrow. */
export class TextField {
  private characters: string[] = [];
  private cursor = 0;
  /** Whether typing replaces the whole text, as it does on entering a field. */
  isSelected = false;

  constructor(text = '') {
    this.text = text;
  }

  get text(): string {
    return this.characters.join('');
  }

  set text(text: string) {
    this.characters = [...text];
    this.cursor = this.characters.length;
  }

  private get wordStart(): number {
    return [
      ...this.characters
        .slice(0, this.cursor)
        .join('')
        .replace(/\S*\s*$/, ''),
    ].length;
  }

  private get wordEnd(): number {
    return this.cursor + [.../^\s*\S*/.exec(this.characters.slice(this.cursor).join(''))![0]].length;
  }

  /** Returns whether the input was an edit. */
  edit(input: Input): boolean {
    if (input.kind === 'paste') return this.insert(pastedLine(input.text));
    if (input.kind !== 'key') return false;
    const { key } = input;
    if (key === 'space' || [...key].length === 1) return this.insert(key === 'space' ? ' ' : key);

    const { characters, cursor } = this;
    const moves: Record<string, number> = {
      'alt-b': this.wordStart - cursor,
      'alt-f': this.wordEnd - cursor,
      left: -1,
      right: 1,
      home: -Infinity,
      end: Infinity,
    };
    const erasesAll = key === 'ctrl-u' || (this.isSelected && (key === 'backspace' || key === 'delete'));
    if (erasesAll) this.text = '';
    else if (key === 'delete') characters.splice(cursor, 1);
    else if (key === 'backspace')
      this.cursor -= characters.splice(Math.max(0, cursor - 1), Math.min(1, cursor)).length;
    else if (key in moves) this.cursor = clamp(cursor + moves[key]!, 0, characters.length);
    else return false;
    this.isSelected = false;
    return true;
  }

  /** Scrolls so that the cursor shows. */
  draw(canvas: Canvas, x: number, y: number): void {
    const before = this.characters.slice(Math.max(0, this.cursor - canvas.width), this.cursor);
    while (before.length > 0 && x + widthOf(before.join('')) >= canvas.width) before.shift();
    const isHighlighted = this.isSelected && before.length > 0;
    const [atCursor = ' ', ...after] = this.characters.slice(this.cursor);
    const cursorAt = canvas.text(x, y, before.join(''), { bold: true, inverse: isHighlighted });
    canvas.text(canvas.text(cursorAt, y, atCursor, { inverse: !isHighlighted }), y, after.join(''), {
      bold: true,
    });
  }

  private insert(text: string): true {
    if (this.isSelected) this.text = '';
    this.isSelected = false;
    const added = [...printable(text)].slice(0, LIMITS.typedLineLength - this.characters.length);
    this.characters.splice(this.cursor, 0, ...added);
    this.cursor += added.length;
    return true;
  }
}
