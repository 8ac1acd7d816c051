import type { Program } from '../node/program/program';
import type { Subject } from './subject';

/** A note loses no points. A check that another failure prevents is skipped, and counts neither way. */
export type Status = 'pass' | 'fail' | 'note' | 'skip';

/** Something that the program printed, for its author. */
export interface Exhibit {
  caption: string;
  text: string;
}

export interface Verdict {
  status: Status;
  /** Printable lines, in words that can be sent to the student. */
  detail: string;
  /** How much of the check's points it earns, from 0 to 1. */
  share: number;
  /** Why a person must decide. */
  byHand?: string;
  exhibit?: Exhibit;
}

export interface Marks {
  name: string;
  ok: boolean;
  /** Null exactly when there is a reason to mark by hand. */
  score: number | null;
  byHand: string | null;
  checks: ({ check: string; points: number } & Verdict)[];
}

export type Verdicts<Check extends string = string> = Partial<Record<Check, Verdict>>;

export interface Assignment {
  name: string;
  /** Each check, in the order of the report, with its share of 100. The first is `builds`. */
  points: Readonly<Record<string, number>>;
  /** Something that the code of every answer holds, and a student's other tools do not. */
  sign: RegExp;
  /** May change the scratch copy before it is built. */
  prepare?(program: Program): void;
  /** A check that is left out was prevented by one that failed. */
  examine(subject: Subject, seed: string): Promise<Verdicts>;
}

/** With more points than this unchecked, the rest is no mark. */
const MOST_UNCHECKED = 20;

const verdict =
  (status: Status, share: number) =>
  (...lines: string[]): Verdict => ({ status, detail: lines.join('\n'), share });

export const pass = verdict('pass', 1);
export const note = verdict('note', 1);
export const fail = verdict('fail', 0);
export const skip = verdict('skip', 0);

/** What happened is not understood well enough for a number. */
export const unsure = (reason: string, ...lines: string[]): Verdict => ({
  ...fail(reason, ...lines),
  byHand: reason,
});

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function marksOf(name: string, assignment: Pick<Assignment, 'points'>, verdicts: Verdicts): Marks {
  const checks = Object.entries(assignment.points).map(([check, points]) => ({
    check,
    points,
    ...(verdicts[check] ?? skip('Not checked, because of another failure.')),
  }));
  const made = checks.filter(({ status }) => status !== 'skip');
  const skipped = checks.filter(({ status }) => status === 'skip');
  const possible = made.reduce((sum, { points }) => sum + points, 0);
  const earned = made.reduce((sum, { points, share }) => sum + points * share, 0);
  const hasFailed = made.some(({ status }) => status === 'fail');
  const isTooLittle =
    skipped.length > 0 &&
    verdicts.builds?.status === 'pass' &&
    (!hasFailed || 100 - possible > MOST_UNCHECKED);
  const byHand =
    checks.find((check) => check.byHand !== undefined)?.byHand ??
    (isTooLittle ? `These could not be checked: ${skipped.map(({ check }) => check).join(', ')}.` : null);
  // However rare a failure is, it costs a point.
  const score = Math.min(Math.round((100 * earned) / possible), hasFailed ? 99 : 100);
  return { name, ok: !hasFailed && byHand === null, score: byHand === null ? score : null, byHand, checks };
}
