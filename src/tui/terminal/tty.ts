export interface TtyListeners {
  onInput: (bytes: Uint8Array) => void;
  onResize: () => void;
  onHangUp: () => void;
}

/** The host's terminal: a real one, or xterm.js. */
export interface Tty {
  size(): { width: number; height: number };
  write(text: string): void;
  setRaw(isRaw: boolean): void;
  /** Returns a function that stops listening. */
  listen(listeners: TtyListeners): () => void;
}

export const TRUE_COLOUR = 16_777_216;

/** What the terminal can show, and what the user has asked of it. */
export interface Display {
  ascii: boolean;
  colours: 0 | 8 | 256 | typeof TRUE_COLOUR;
  mouse: boolean;
  isTouch?: boolean;
  /** Where it is known. */
  background?: 'dark' | 'light';
}
