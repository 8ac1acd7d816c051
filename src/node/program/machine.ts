// The tools of this machine that students' programs need.
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { causeOf, codeOf, UserError } from '../../core/errors';
import { printable, quote } from '../../core/text';

/** A fault of this machine. It stops the command, because it must never count against a student. */
export class MachineError extends UserError {
  readonly exitStatus = 1;
}

const PROBE_MS = 60_000;
/** Windows' installers give one or another of these, and its `python3` may only open a shop. */
const PYTHONS = ['python3', 'python', 'py'];

const answers = new Map<string, string>();

/** What a command prints for its version, or nothing if it is missing or fails. */
function versionText(command: string, flag: string): string {
  if (!answers.has(command)) {
    const { status, stdout, stderr } = spawnSync(command, [flag], { encoding: 'utf8', timeout: PROBE_MS });
    answers.set(command, status === 0 ? stdout + stderr : '');
  }
  return answers.get(command)!;
}

export function python(): string {
  const found = PYTHONS.find((command) => /^Python 3/m.test(versionText(command, '--version')));
  if (found) return found;
  throw new MachineError(`This machine has no Python 3 on its PATH, as ${PYTHONS.join(', ')}. Install it.`);
}

/** Such as 8 or 21. A Mac without Java has both commands, and they only fail. */
export function javaVersion(command: 'java' | 'javac'): number {
  const version = /(?:^javac |version ")(?:1\.)?(\d+)/m.exec(versionText(command, '-version'))?.[1];
  if (version) return Number(version);
  throw new MachineError(`This machine has no working ${quote(command)} on its PATH. Install a JDK.`);
}

/** The compiler's version, once it is known that `java` can run what it writes. */
export function jdkVersion(): number {
  const [compiler, runtime] = [javaVersion('javac'), javaVersion('java')];
  if (runtime >= compiler) return compiler;
  throw new MachineError(
    `This machine's java is version ${runtime}, and cannot run what its javac ${compiler} compiles. Put one JDK's bin folder first on the PATH.`,
  );
}

export function throwIfDiskIsFull(error: unknown): void {
  if (['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? ''))
    throw new MachineError(printable(`${tmpdir()}: ${causeOf(error)}`));
}
