/** A key is its character, or a name such as `up`, `enter`, `space`, `ctrl-c` or `alt-b`. Places count from 0. */
export type Input =
  | { kind: 'key'; key: string }
  | { kind: 'paste'; text: string }
  | { kind: 'click'; x: number; y: number }
  | { kind: 'wheel'; direction: 'up' | 'down' };

const ESC = '\x1b';
const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];
const LONGEST_PASTE = 4096;
/** How long to wait for the rest of a sequence, before a lone Esc counts as the key. */
const PATIENCE_MS = { sequence: 25, paste: 500 };

// What follows Esc: a mouse report, old or SGR; a Linux console function key; a CSI or SS3 sequence.
const SEQUENCE = /^(?:\[M...|\[<\d+;\d+;\d+[Mm]|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[@-~])/s;
const PARTIAL_SEQUENCE = /^(?:\[M.{0,2}|\[\[|\[[0-?]{0,32}|O|)$/s;

const NAMED_KEYS: Record<string, string[]> = {
  up: ['A'],
  down: ['B'],
  right: ['C'],
  left: ['D'],
  // The keypad's 5, with Num Lock off.
  centre: ['E', 'G'],
  home: ['H', '1~', '7~'],
  end: ['F', '4~', '8~'],
  delete: ['3~'],
  pageup: ['5~'],
  pagedown: ['6~'],
  'shift-tab': ['Z'],
  enter: ['M'],
  f1: ['P', '11~', '[A'],
  // As rxvt sends them.
  'shift-up': ['a'],
  'shift-down': ['b'],
  'shift-right': ['c'],
  'shift-left': ['d'],
};
const SEQUENCE_KEYS = new Map(
  Object.entries(NAMED_KEYS).flatMap(([key, codes]) => codes.map((code) => [code, key])),
);

/** Any key that has no name here, such as F5. */
export const UNNAMED_KEY = 'that key';

const CONTROL_KEYS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'esc',
};

function characterKey(character: string): Input {
  const code = character.codePointAt(0)!;
  const key = CONTROL_KEYS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character);
  return { kind: 'key', key };
}

const withAlt = (key: string): Input => ({ kind: 'key', key: key === UNNAMED_KEY ? key : `alt-${key}` });

function mouseInput([button, column = 1, row = 1]: number[]): Input | undefined {
  if (button === 64 || button === 65) return { kind: 'wheel', direction: button === 64 ? 'up' : 'down' };
  return button === 0 ? { kind: 'click', x: column - 1, y: row - 1 } : undefined;
}

function sequenceInput(sequence: string): Input | undefined {
  if (sequence.startsWith('[M'))
    return mouseInput([...sequence.slice(2)].map((byte) => byte.charCodeAt(0) - 32));
  if (sequence.startsWith('[<')) {
    return sequence.endsWith('M') ? mouseInput(sequence.slice(2, -1).split(';').map(Number)) : undefined;
  }
  // A keypad in application mode sends p to y for 0 to 9.
  if (/^O[p-y]$/.test(sequence))
    return { kind: 'key', key: String(sequence.charCodeAt(1) - 'p'.charCodeAt(0)) };
  // Shift or Alt with an arrow is a key of its own. Other modifiers are dropped.
  const modifier = /^\[1;2[A-D]$/.test(sequence) ? 'shift-' : /^\[1;[349][A-D]$/.test(sequence) ? 'alt-' : '';
  const key = SEQUENCE_KEYS.get(sequence.slice(1).replace(/^1;\d+(?=[A-Z])|;\d+/, ''));
  return { kind: 'key', key: key === undefined ? UNNAMED_KEY : modifier + key };
}

/**
 * Turns a terminal's bytes into inputs. blessed's own parser loses a click whose release shares its chunk,
 * drops keys beside a mouse report, and reads an arrow that is split in two as Esc.
 */
export class InputDecoder {
  private readonly text = new TextDecoder();
  private pending = '';

  /** How long to wait before calling `flush`, if anything is held back. */
  get patienceMs(): number | undefined {
    if (this.pending === '') return undefined;
    return this.pending.startsWith(PASTE_START) ? PATIENCE_MS.paste : PATIENCE_MS.sequence;
  }

  push(bytes: Uint8Array): Input[] {
    this.pending += this.text.decode(bytes, { stream: true });
    return this.drain(false);
  }

  /** Gives up waiting for the rest. */
  flush(): Input[] {
    return this.drain(true);
  }

  private drain(isFinal: boolean): Input[] {
    const inputs: Input[] = [];
    while (this.pending !== '') {
      const token = this.pending.startsWith(PASTE_START) ? this.readPaste(isFinal) : this.readKey(isFinal);
      if (!token) break;
      this.pending = this.pending.slice(token.length);
      if (token.input) inputs.push(token.input);
    }
    return inputs;
  }

  private readPaste(isFinal: boolean): { length: number; input: Input } | undefined {
    const end = this.pending.indexOf(PASTE_END);
    const text = this.pending.slice(PASTE_START.length, Math.min(end < 0 ? Infinity : end, LONGEST_PASTE));
    if (end >= 0) return { length: end + PASTE_END.length, input: { kind: 'paste', text } };
    if (isFinal) return { length: this.pending.length, input: { kind: 'paste', text } };
    // Of a huge paste, only the start is kept, and enough of the end to recognise its closing mark.
    if (this.pending.length > 2 * LONGEST_PASTE) {
      this.pending = this.pending.slice(0, LONGEST_PASTE) + this.pending.slice(-PASTE_END.length);
    }
    return undefined;
  }

  private readKey(isFinal: boolean): { length: number; input?: Input } | undefined {
    const character = String.fromCodePoint(this.pending.codePointAt(0)!);
    if (character === ESC) {
      const rest = this.pending.slice(1, 64);
      const [sequence] = SEQUENCE.exec(rest) ?? [];
      if (sequence) return { length: 1 + sequence.length, input: sequenceInput(sequence) };
      if (!isFinal && PARTIAL_SEQUENCE.test(rest)) return undefined;
      // Alt sends Esc before the key, or before the key's whole sequence.
      if (rest.startsWith(ESC)) {
        const [inner] = SEQUENCE.exec(rest.slice(1)) ?? [];
        const input = inner === undefined || rest.startsWith(PASTE_START) ? undefined : sequenceInput(inner);
        if (input?.kind === 'key') return { length: 2 + inner!.length, input: withAlt(input.key) };
        if (!isFinal && PARTIAL_SEQUENCE.test(rest.slice(1))) return undefined;
      }
      const [key] = /^[\r\t\b\P{Cc}\x7f]/u.exec(rest) ?? [];
      if (key) return { length: 1 + key.length, input: withAlt(CONTROL_KEYS[key] ?? key) };
    }
    return { length: this.pending.startsWith('\r\n') ? 2 : character.length, input: characterKey(character) };
  }
}
