import { UsageError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { asksToQuit, grouped, normalise, printable } from '../../core/text';
import type { Console } from './console';

/** Asks until there is an answer, and handles what every prompt understands: `help`, `quit` and an empty line. */
export class Prompter {
  /** Once `interruption` has come, there is no answer, as if the player had quit. */
  constructor(
    private readonly console: Console,
    private readonly interruption?: Promise<unknown>,
  ) {}

  /**
   * The last line of `prompt` stays open for the answer. `read` refuses one by throwing a UsageError.
   * Undefined means that the player has quit, or the input has ended.
   */
  async ask<T>(
    prompt: readonly string[],
    help: () => readonly string[],
    read: (answer: string) => T,
    emptyAnswer?: T,
  ): Promise<T | undefined> {
    for (;;) {
      const answer = await this.readAnswer(prompt);
      const word = normalise(answer ?? 'quit');
      if (asksToQuit(word)) return undefined;
      if (word === 'help' || word === '?') {
        this.console.print(help());
      } else if (word !== '') {
        try {
          if (answer!.length <= LIMITS.typedLineLength) return read(answer!);
          this.console.print([
            `That is invalid: a line has at most ${grouped(LIMITS.typedLineLength)} characters.`,
          ]);
        } catch (error) {
          if (!(error instanceof UsageError)) throw error;
          this.console.print([error.message]);
        }
      } else if (emptyAnswer !== undefined) {
        return emptyAnswer;
      }
    }
  }

  private async readAnswer(prompt: readonly string[]): Promise<string | undefined> {
    const { console } = this;
    await console.stream(`${prompt.join('\n')} >> `);
    const isInterrupted =
      this.interruption &&
      (await Promise.race([this.interruption.then(() => true), console.peekLine().then(() => false)]));
    const answer = isInterrupted ? undefined : await console.readLine();
    // A terminal echoes what is typed. Echoing piped answers too makes both transcripts the same.
    if (answer === undefined || !console.streams.stdin.isTTY)
      console.print([printable(answer ?? '').slice(0, 80)]);
    return answer;
  }
}
