import { eachAtOnce } from '../arena/slots';
import { capitalise, printable } from '../core/text';
import { unwrapped } from '../node/program/folders';
import { CompileError, Program, whatIsWrong } from '../node/program/program';
import type { Submission } from '../node/program/submissions';
import { battleshipAssignment } from './battleship';
import { mainFile } from './main-file';
import {
  fail,
  indented,
  marksOf,
  pass,
  unsure,
  type Assignment,
  type Marks,
  type Verdict,
  type Verdicts,
} from './marks';
import { rescueAssignment } from './rescue';
import { Subject } from './subject';

export const assignments: readonly Assignment[] = [battleshipAssignment, rescueAssignment];

export interface GradingPlan {
  assignment: Assignment;
  seed: string;
  timeoutMs: number;
  jobs: number;
  /** Takes the place of finding and building each program. */
  command?: string;
}

function whyUnbuilt(error: unknown): Verdict {
  if (!(error instanceof CompileError))
    return unsure(
      `${capitalise(whatIsWrong(error))}.`,
      'For a language of its own, grade it with --run COMMAND.',
    );
  const [summary, lines] = [`${printable(error.main)} does not compile`, indented(error.complaint)];
  return error.lack
    ? unsure(`${summary}, and may need ${error.lack}.`, ...lines)
    : fail(`${summary}:`, ...lines);
}

async function verdictsOn({ parts }: Submission, plan: GradingPlan): Promise<Verdicts> {
  const { assignment } = plan;
  const program = new Program();
  try {
    const copy = await program.scratch.copy(parts);
    // A given command may name the one folder that was handed in, but knows nothing of an archive's.
    const isAsGiven = plan.command !== undefined && !program.scratch.hasUnpacked;
    program.open(isAsGiven ? copy : unwrapped(copy));
    assignment.prepare?.(program);
    const { main, command } =
      plan.command === undefined
        ? await program.build((starts) => mainFile(starts, assignment.name), { isBrief: true })
        : { main: plan.command, command: plan.command };
    const verdicts = await assignment.examine(new Subject(program, command, plan.timeoutMs), plan.seed);
    return { builds: pass(`Ran ${printable(main)}`), ...verdicts };
  } catch (error) {
    return { builds: whyUnbuilt(error) };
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
  await eachAtOnce(submissions, plan.jobs, async (submission, index) => {
    marks[index] = marksOf(submission.name, plan.assignment, await verdictsOn(submission, plan));
    onMarked();
  });
  return marks;
}
