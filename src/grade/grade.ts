import { causeOf, DataError, isExpected } from '../core/errors';
import { printable } from '../core/text';
import { battleshipAssignment } from './battleship';
import { fail, marksOf, pass } from './marks';
import type { Assignment, Marks, Verdicts } from './marks';
import { Program } from './program/program';
import { rescueAssignment } from './rescue';
import type { Submission } from './submissions';

export const assignments: readonly Assignment[] = [battleshipAssignment, rescueAssignment];

export interface GradingPlan {
  assignment: Assignment;
  seed: string;
  timeoutMs: number;
  jobs: number;
  /** Takes the place of finding and building each program. */
  command?: string;
}

async function verdictsOn(path: string, plan: GradingPlan): Promise<Verdicts> {
  const { assignment } = plan;
  const program = new Program(path, plan.timeoutMs);
  try {
    const main = await program.build(assignment.name, plan.command);
    return { builds: pass(`Ran ${main}`), ...(await assignment.examine(program, plan.seed)) };
  } catch (error) {
    if (error instanceof DataError) return { builds: fail(error.message) };
    if (!isExpected(error)) throw error;
    return { builds: fail(`Its files could not be copied or used: ${printable(causeOf(error))}.`) };
  } finally {
    program.close();
  }
}

/** Marks come back in the order given. Each job runs one program at a time. */
export async function gradeAll(
  submissions: readonly Submission[],
  plan: GradingPlan,
  onMarked: () => void,
): Promise<Marks[]> {
  const marks: Marks[] = [];
  const waiting = submissions.entries();
  async function job(): Promise<void> {
    for (const [index, { name, path }] of waiting) {
      marks[index] = marksOf(name, plan.assignment, await verdictsOn(path, plan));
      onMarked();
    }
  }
  await Promise.all(Array.from({ length: plan.jobs }, job));
  return marks;
}
