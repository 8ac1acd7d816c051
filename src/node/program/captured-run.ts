import { stripVTControlCharacters } from 'node:util';
import { printable } from '../../core/text';
import { Run, type Command } from './run';

export const MOST_OUTPUT_BYTES = 5_000_000;
const LONGEST_LINE = 160;

/** A run whose output is kept, up to a limit at which it is stopped. */
export class CapturedRun extends Run {
  stdout = '';
  /** Stdout and stderr together, as a terminal would show them. */
  screen = '';
  /** Called when it prints or ends. */
  onChange: (() => void) | undefined;
  private bytes = 0;

  constructor(command: Command, folder: string) {
    super(command, folder);
    this.output.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text, true));
    this.output.stderr.setEncoding('utf8').on('data', (text: string) => this.hear(text, false));
    void this.ended.then(() => this.onChange?.());
  }

  private hear(text: string, isStdout: boolean): void {
    this.bytes += Buffer.byteLength(text);
    if (this.bytes > MOST_OUTPUT_BYTES) return void this.stop('flood');
    if (isStdout) this.stdout += text;
    this.screen += text;
    this.onChange?.();
  }
}

/** A program's output as the lines that a terminal would show. */
export function linesShown(text: string): string[] {
  return stripVTControlCharacters(text)
    .split(/\r\n|[\r\n]/)
    .filter((line) => line.trim() !== '');
}

/** Lines of a program's, made safe and short for a report. */
export function excerpt(lines: readonly string[]): string[] {
  return lines.map((line) => {
    const text = printable(line.slice(0, LONGEST_LINE).replaceAll('\t', ' ')).trimEnd();
    return line.length > LONGEST_LINE ? `${text}...` : text;
  });
}
