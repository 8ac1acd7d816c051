import type { FaultFacts } from '../../stats/faults';
import { FAULT, NOT_PLAYED } from '../../stats/score';
import type { Trouble } from './programs';

export const FAULTS_IN_A_ROW = 3;

export interface Fault extends FaultFacts {
  /** A `build` fault comes before any game: there is no program to run. */
  kind: Trouble['kind'] | 'unreadable' | 'illegal' | 'build' | 'retired';
  /** What a reply should look like. Empty where no reply was asked for. */
  expected: string;
  /** The move, where it could be read but was not legal. */
  refused?: unknown;
  /** The bot will not be started again. */
  isLast: boolean;
}

export type Cause = Pick<Fault, 'kind' | 'summary' | 'refused'>;

/** What a contender that has been dropped makes of each remaining game. */
export function retirement(gameNumber: number): Fault {
  const summary = `it is not started again after ${FAULTS_IN_A_ROW} faults in a row`;
  return { kind: 'retired', summary, gameNumber, expected: '', stderr: [], isLast: true };
}

export const faultScore = ({ kind }: Fault): number => (kind === 'retired' ? NOT_PLAYED : FAULT);

export function describeFault(name: string, fault: Fault): string[] {
  const stderr = fault.stderr.map((line) => `    ${line}`);
  if (fault.kind === 'build') return [`${name}: ${fault.summary}. Its games cost as losses.`, ...stderr];
  return [
    `${name}, game ${fault.gameNumber}: ${fault.summary}.`,
    ...(fault.expected ? [`  Expected one line after each "move": ${fault.expected}.`] : []),
    ...(stderr.length > 0 ? ['  The end of its stderr:', ...stderr] : []),
    ...(fault.isLast
      ? [
          `  After ${FAULTS_IN_A_ROW} faults in a row, it is dropped: its remaining games are not played, and cost as losses.`,
        ]
      : []),
  ];
}
