import { causeOf } from '../core/errors';
import { excerpt, linesShown, MOST_OUTPUT_BYTES } from '../node/program/captured-run';
import type { Ending } from '../node/program/run';

export const MOST_FILE_BYTES = 50_000_000;

/** An exception's name, or the message of a common one that was caught and printed alone. */
const EXCEPTION =
  /\b(?:java\.[a-z.]+\w*|[A-Z]\w{2,40})(?:Exception|Error)\b|^Error: E[A-Z]+|out of bounds for length|index out of range|Cannot read properties of/;
const OWN_FRAME = /^\s+at (?!java\.base\/|.*\bnode:).*:\d+|^\s+File "[^<].*", line \d+/;

/** Why a run did not end cleanly. */
export interface Trouble {
  /** Follows "It". */
  summary: string;
  /** The program's own words on it. */
  evidence: string[];
  /** Set if it had to be stopped, since nobody knows what it would have done next. */
  byHand?: string;
  isTimeout?: boolean;
}

export const tooSlow = (timeoutMs: number): string =>
  `It took over ${timeoutMs / 1000} s. If it is only slow, grade it again with a longer --timeout.`;

/** The exception, and the nearest place in the student's own code. */
function exceptionIn(lines: readonly string[]): string[] {
  const at = lines.findIndex((line) => EXCEPTION.test(line) && !/^\s/.test(line));
  if (at < 0) return [];
  // Python lists its frames before the exception, and the others after it.
  const isPython = lines.some((line) => line.includes('Traceback ('));
  const nearestFirst = isPython ? lines.slice(0, at).reverse() : lines.slice(at);
  const frame = nearestFirst.find((line) => OWN_FRAME.test(line));
  return frame ? [lines[at]!, frame.trim()] : [lines[at]!];
}

/** Undefined if the run ended cleanly. An exception counts even when the exit status is 0. */
export function troubleOf(ending: Ending, screen: string, timeoutMs: number): Trouble | undefined {
  const lines = linesShown(screen);
  const exception = exceptionIn(lines);
  const trouble = (summary: string, lastLines: number) => ({
    summary,
    evidence: excerpt(exception.length > 0 ? exception : lines.slice(-lastLines)),
  });
  const stopped = (summary: string) => ({ ...trouble(summary, 1), byHand: `It ${summary}.` });
  switch (ending.kind) {
    case 'dismissed':
      return undefined;
    case 'unstarted':
      return stopped(`could not be started: ${causeOf(ending.error)}`);
    case 'timeout':
      return {
        ...trouble(`was still running after ${timeoutMs / 1000} s, and was stopped`, 1),
        byHand: tooSlow(timeoutMs),
        isTimeout: true,
      };
    case 'flood':
      return stopped(`printed more than ${MOST_OUTPUT_BYTES / 1e6} MB, and was stopped`);
    case 'file flood':
      return stopped(`wrote more than ${MOST_FILE_BYTES / 1e6} MB to files, and was stopped`);
    case 'exit':
      if (exception[0]?.startsWith('EOFError'))
        return trouble('waited for typed input, and there was none', 0);
      if (exception.length > 0) return trouble('ran into an exception', 0);
      if (typeof ending.status === 'string') return trouble(`was ended by ${ending.status}`, 3);
      return ending.status === 0 ? undefined : trouble(`exited with status ${ending.status}`, 3);
  }
}
