import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';

/** A child process that cannot outlive us, and whose own children end with it. */
export interface Child {
  child: ChildProcessWithoutNullStreams;
  kill: () => void;
}

// A watcher in the child's process group waits on a pipe that only we hold. It closes however we end,
// even by SIGKILL, and the watcher then ends the group.
const WATCHED = '(read _ <&3; kill -KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-';

const TASKKILL_MS = 800;

const children = new Set<Child>();
const killAll = () => children.forEach(({ kill }) => kill());

function start(command: string, args?: readonly string[], cwd?: string): ChildProcessWithoutNullStreams {
  if (process.platform === 'win32')
    return spawn(command, args ?? [], { cwd, shell: !args, windowsHide: true });
  const words = args ? [command, ...args] : ['/bin/sh', '-c', command];
  return spawn('/bin/sh', ['-c', WATCHED, 'sh', ...words], {
    cwd,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

function killTree(child: ChildProcessWithoutNullStreams): void {
  const { pid, exitCode } = child;
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) {
      const { status } = spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], {
        timeout: TASKKILL_MS,
        stdio: 'ignore',
      });
      // Then only the shell can be ended. The bot itself sees its input close.
      if (status !== 0) child.kill();
    }
  } catch {
    // It has ended already.
  }
}

/** Without `args`, the command is a line for the system's shell. */
export function spawnChild(command: string, args?: readonly string[], folder?: string): Child {
  const child = start(command, args, folder);
  const running: Child = {
    child,
    kill() {
      if (!children.delete(running)) return;
      if (children.size === 0) process.off('exit', killAll);
      killTree(child);
    },
  };
  if (children.size === 0) process.on('exit', killAll);
  children.add(running);
  child.on('exit', running.kill).on('error', running.kill);
  // A child that stops reading shows it by exiting or stalling, which its owner handles.
  for (const stream of child.stdio) stream?.on('error', () => undefined);
  return running;
}
