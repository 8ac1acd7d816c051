import { StringDecoder } from 'node:string_decoder';

/** A key is its character, or a name such as `up`, `enter`, `space` or `ctrl-c`. Places count from 0. */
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
  home: ['H', '1~', '7~'],
  end: ['F', '4~', '8~'],
  delete: ['3~'],
  pageup: ['5~'],
  pagedown: ['6~'],
  'shift-tab': ['Z'],
  enter: ['M'],
  f1: ['P', '11~', '[A'],
};
const SEQUENCE_KEYS = new Map(
  Object.entries(NAMED_KEYS).flatMap(([key, codes]) => codes.map((code) => [code, key])),
);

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
  // Modifiers are dropped, so Shift-Up is Up.
  const key = SEQUENCE_KEYS.get(sequence.slice(1).replace(/^1;\d+(?=[A-Z])|;\d+/, ''));
  return key === undefined ? undefined : { kind: 'key', key };
}

/**
 * Turns a terminal's bytes into inputs. blessed's own parser loses a click whose release shares its chunk,
 * drops keys beside a mouse report, and reads an arrow that is split in two as Esc.
 */
export class InputDecoder {
  private readonly text = new StringDecoder('utf8');
  private pending = '';

  /** How long to wait before calling `flush`, if anything is held back. */
  get patienceMs(): number | undefined {
    if (this.pending === '') return undefined;
    return this.pending.startsWith(PASTE_START) ? PATIENCE_MS.paste : PATIENCE_MS.sequence;
  }

  push(bytes: Buffer): Input[] {
    this.pending += this.text.write(bytes);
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
    }
    return { length: this.pending.startsWith('\r\n') ? 2 : character.length, input: characterKey(character) };
  }
}
