import type { Readable, Writable } from 'node:stream';
import type { Tty } from '../tui/terminal/tty';

export interface TerminalStreams {
  stdin: Readable & { setRawMode?(raw: boolean): unknown };
  stdout: Writable & { columns?: number; rows?: number };
}

export function streamTty({ stdin, stdout }: TerminalStreams): Tty {
  return {
    size: () => ({ width: stdout.columns || 1, height: stdout.rows || 1 }),
    write: (text) => void stdout.write(text),
    setRaw(isRaw) {
      try {
        stdin.setRawMode?.(isRaw);
      } catch {
        // The terminal has hung up, so there is nothing left to restore.
      }
    },
    listen({ onInput, onResize, onHangUp }) {
      stdin.on('data', onInput).on('end', onHangUp);
      stdout.on('resize', onResize);
      return () => {
        stdin.off('data', onInput).off('end', onHangUp).pause();
        stdout.off('resize', onResize);
      };
    },
  };
}
