import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../core/errors';
import { LockedError } from '../core/host/storage';
import { sleep } from './clock';

// Lock libraries judge a lock by its age: a killed game could not be resumed for seconds, and one
// suspended with Ctrl-Z would lose its lock. Here a claim holds exactly as long as its process lives.

const LONGEST_WRITE_MS = 60_000;

const heldHere = new Set<string>();
let claimsMade = 0;

function isZombie(pid: number): boolean {
  try {
    return /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

function isLive(claim: string, pid: number): boolean {
  if (pid === process.pid) return heldHere.has(claim);
  const made = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // After a restart, the process id belongs to someone else.
  if (!(pid > 0) || made < Date.now() - uptime() * 1000) return false;
  try {
    process.kill(pid, 0);
    return !isZombie(pid);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/**
 * A program killed while it replaced a file leaves the new text beside it, under the same name and a number.
 * Only what was written under its claim is removed, since a user's backup may be named like that too.
 */
function clearUnfinishedWrites(path: string, deadClaim: string): void {
  const writtenAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? NaN;
  const prefix = `${basename(path)}.`;
  for (const name of readdirSync(dirname(path))) {
    if (!name.startsWith(prefix) || !/^\d{6,10}$/.test(name.slice(prefix.length))) continue;
    const delay = writtenAt(join(dirname(path), name)) - writtenAt(deadClaim);
    if (delay >= 0 && delay < LONGEST_WRITE_MS) rmSync(join(dirname(path), name), { force: true });
  }
}

/** Claims first and looks for rivals after, so two programs may both back off, but never both win. */
function tryLock(path: string): { release: () => void } | { rival: number } {
  const folder = `${path}.lock`;
  const claim = join(folder, `${process.pid}-${++claimsMade}`);
  const release = () => {
    heldHere.delete(claim);
    try {
      rmSync(claim, { force: true });
      rmdirSync(folder);
    } catch {
      // Another claim is in the folder, and its owner will remove it.
    }
  };
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  try {
    writeFileSync(claim, '');
  } catch (error) {
    // The last owner has just removed the folder.
    if (codeOf(error) === 'ENOENT') return tryLock(path);
    throw error;
  }
  heldHere.add(claim);

  for (const name of readdirSync(folder)) {
    const [other, pid] = [join(folder, name), parseInt(name, 10)];
    if (other === claim) continue;
    if (isLive(other, pid)) {
      release();
      return { rival: pid };
    }
    clearUnfinishedWrites(path, other);
    rmSync(other, { force: true });
  }
  return { release };
}

/** Takes the lock on a file, and returns its release. Throws a LockedError once `patience` ms have passed. */
export function lock(path: string, patience: number): () => void {
  const deadline = performance.now() + patience;
  for (;;) {
    const attempt = tryLock(path);
    if ('release' in attempt) return attempt.release;
    if (performance.now() >= deadline) {
      throw new LockedError(`it is open in another gridseek (process ${attempt.rival})`);
    }
    // Unevenly, so that rivals fall out of step.
    sleep(2 + Number(process.hrtime.bigint() % 31n));
  }
}
