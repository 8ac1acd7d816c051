import type { Program } from './program/program';

/** A note loses no points. A check that could not be made is skipped, and earns none. */
export type Status = 'pass' | 'fail' | 'note' | 'skip';

export interface Verdict {
  status: Status;
  /** Printable lines, in words that can be sent to the student. */
  detail: string;
}

export interface Marks {
  name: string;
  ok: boolean;
  score: number;
  checks: ({ check: string } & Verdict)[];
}

export type Verdicts<Check extends string = string> = Partial<Record<Check, Verdict>>;

export interface Assignment {
  name: string;
  /** Each check, in the order of the report, with its share of 100. The first is `builds`. */
  points: Readonly<Record<string, number>>;
  /** A check that is left out was prevented by one that failed. */
  examine(program: Program, seed: string): Promise<Verdicts>;
}

const verdict =
  (status: Status) =>
  (...lines: string[]): Verdict => ({ status, detail: lines.join('\n') });

export const pass = verdict('pass');
export const fail = verdict('fail');
export const note = verdict('note');
export const skip = verdict('skip');

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export const UNREADABLE = 'That is not a wrong answer: what could not be read needs marking by hand.';

export function marksOf(name: string, { points }: Assignment, verdicts: Verdicts): Marks {
  const checks = Object.keys(points).map((check) => ({
    check,
    ...(verdicts[check] ?? skip('Not checked, because of another failure.')),
  }));
  const earned = checks.filter(({ status }) => status === 'pass' || status === 'note');
  return {
    name,
    ok: checks.every(({ status }) => status !== 'fail'),
    score: earned.reduce((sum, { check }) => sum + points[check]!, 0),
    checks,
  };
}
