import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';

/** A child process that cannot outlive us, and whose own children end with it. */
export interface Leashed {
  child: ChildProcessWithoutNullStreams;
  kill: () => void;
}

// A watcher in the child's process group waits on a pipe that only we hold. It closes however we end,
// even by SIGKILL, and the watcher then ends the group.
const WATCHED = '(read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-';

const running = new Set<Leashed>();
const killAll = () => running.forEach(({ kill }) => kill());

function start(command: string, args: readonly string[] | undefined): ChildProcessWithoutNullStreams {
  if (process.platform === 'win32') return spawn(command, args ?? [], { shell: !args, windowsHide: true });
  const words = args ? [command, ...args] : ['/bin/sh', '-c', command];
  return spawn('/bin/sh', ['-c', WATCHED, 'sh', ...words], {
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // It has ended already.
  }
}

/** Without `args`, the command is a line for the system's shell. */
export function spawnLeashed(command: string, args?: readonly string[]): Leashed {
  const child = start(command, args);
  const leashed: Leashed = {
    child,
    kill() {
      if (!running.delete(leashed)) return;
      if (running.size === 0) process.off('exit', killAll);
      killTree(child);
    },
  };
  if (running.size === 0) process.on('exit', killAll);
  running.add(leashed);
  child.on('exit', leashed.kill).on('error', leashed.kill);
  // A child that stops reading shows it by exiting or stalling, which its owner handles.
  for (const stream of child.stdio) stream?.on('error', () => undefined);
  return leashed;
}
