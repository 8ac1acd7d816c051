import { causeOf } from '../../core/errors';
import { printable, quote } from '../../core/text';
import { LineDecoder } from '../../core/text/lines';
import type { LineListener, Program, ProgramOptions, Programs, Trouble } from '../../play/contender/programs';
import { PYTHON_BOT } from './bot-command';
import { afterReading, GRACE_MS, Run, type Ending } from './run';

const LONGEST_REPLY = 200;
const STDERR = { linesKept: 10, framesKept: 3, lineLength: 200, bytesAtOnce: 16_384 };
// Node and Java print an error's message first, so a long stack would push it out of the lines that are kept.
const STACK_FRAME = /^\s+at /;
const RUNTIME_LINE = /^\s+at .*\bnode:|^Node\.js v/;
/** A child of Node's has sockets for its streams, which Linux cannot open by name. */
const OPENED_BY_NAME = /(ENXIO|no such device or address).*\/dev\/std|\/dev\/std.*no such device or address/i;

function troubleOf(ending: Ending, stderr: readonly string[]): Trouble {
  if (ending.kind === 'unstarted')
    return { kind: 'exit', summary: `it could not be started: ${causeOf(ending.error)}` };
  if (ending.kind !== 'exit') return { kind: 'crash', summary: 'it was stopped without answering' };
  if (stderr.some((line) => OPENED_BY_NAME.test(line))) {
    const cure = 'read process.stdin, sys.stdin or System.in a line at a time, and print as usual';
    return { kind: 'crash', summary: `it opened /dev/stdin or /dev/stdout, which a bot cannot do: ${cure}` };
  }
  const { status } = ending;
  const how = typeof status === 'string' ? `was ended by ${status}` : `exited with status ${status}`;
  return { kind: status === 0 ? 'exit' : 'crash', summary: `it ${how} without answering` };
}

/** Whatever it prints, memory stays bounded. */
class BotProcess implements Program {
  readonly stderrTail: string[] = [];
  hasAnswered = false;

  private readonly run: Run;
  private readonly onLine: LineListener | undefined;
  private waiting: ((reply: string | Trouble) => void) | undefined;
  private trouble: Trouble | undefined;

  constructor(command: string, onDebug: (line: string) => void, { folder, onLine }: ProgramOptions = {}) {
    this.run = new Run(command, folder);
    this.onLine = onLine;
    const { stdout, stderr } = this.run.output;

    const replies = new LineDecoder(LONGEST_REPLY);
    stdout.on('data', (chunk: Buffer) => replies.push(chunk).forEach((line) => this.hear(line)));

    const debug = new LineDecoder(STDERR.lineLength);
    let frames = 0;
    const keep = (lines: string[]) => {
      for (const line of lines.map((text) => printable(text.replaceAll('\t', '  ')))) {
        frames = STACK_FRAME.test(line) ? frames + 1 : 0;
        const isNoise = line.trim() === '' || frames > STDERR.framesKept || RUNTIME_LINE.test(line);
        if (!isNoise && this.stderrTail.push(line) > STDERR.linesKept) this.stderrTail.shift();
        onDebug(line);
      }
    };
    stderr.on('data', (chunk: Buffer) => keep(debug.push(chunk.subarray(-STDERR.bytesAtOnce))));
    stderr.on('end', () => keep(debug.end()));

    void this.run.ended.then((ending) => this.fail(troubleOf(ending, this.stderrTail)));
  }

  tell(lines: readonly string[]): void {
    for (const line of lines) this.onLine?.('sent', line);
    this.run.type(lines);
  }

  ask(lines: readonly string[], limit: { ms: number; flag: string }): Promise<string | Trouble> {
    if (this.trouble) return Promise.resolve(this.trouble);
    return new Promise((resolve) => {
      const stall: Trouble = {
        kind: 'stall',
        summary: `it sent no line within ${limit.ms} ms, which ${limit.flag} sets`,
      };
      const cancel = afterReading(limit.ms, () => this.fail(stall));
      const deliver = (reply: string | Trouble) => {
        cancel();
        this.waiting = undefined;
        resolve(reply);
      };
      this.waiting = deliver;
      this.tell(lines);
    });
  }

  async close(): Promise<void> {
    await this.run.finish(GRACE_MS);
  }

  async kill(): Promise<void> {
    await this.run.stop('dismissed');
  }

  private hear(line: string): void {
    if (this.trouble) return;
    this.onLine?.('received', line);
    if (line.length > LONGEST_REPLY) {
      this.fail({
        kind: 'flood',
        summary: `it sent a line of over ${LONGEST_REPLY} characters: ${quote(line)}`,
      });
    } else if (this.waiting) {
      this.hasAnswered = true;
      this.waiting(line);
    } else {
      this.fail({ kind: 'flood', summary: `it sent ${quote(line)} without being asked for a move` });
    }
  }

  private fail(trouble: Trouble): void {
    if (this.trouble) return;
    this.trouble = trouble;
    void this.kill();
    this.run.output.stdout.destroy();
    this.waiting?.(trouble);
  }
}

export const childPrograms: Programs = {
  example: PYTHON_BOT,
  start: (command, onDebug, options) => new BotProcess(command, onDebug, options),
};
