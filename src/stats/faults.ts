/** What the standings keep of a fault. */
export interface FaultFacts {
  /** One word, such as `crash`. */
  kind: string;
  summary: string;
  gameNumber: number;
  stderr: readonly string[];
}

/** A contender's faults of one kind: how many there were, and the first. */
export interface FaultReason extends FaultFacts {
  games: number;
}

const NAMES_AN_ERROR = /(error|exception)\b/i;
const IS_SOURCE_OR_FRAME = /^\s/;

/** The summary, with the line of stderr that names the error, which each language prints in a different place. */
export function explainFault({ summary, stderr }: FaultFacts): string {
  const error = stderr.find((line) => NAMES_AN_ERROR.test(line) && !IS_SOURCE_OR_FRAME.test(line));
  return error === undefined || summary.includes(error) ? summary : `${summary}: ${error}`;
}
