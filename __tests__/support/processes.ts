import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const isInstalled = (command, flag) => spawnSync(command, [flag]).status === 0;

/** `test`, or a skip that says what is missing. */
export function testIf(isPresent, what) {
  if (isPresent) return test;
  process.stderr.write(`Skipping the tests that need ${what}, which is not installed.\n`);
  return test.skip;
}

export const posixTest = process.platform === 'win32' ? test.skip : test;

export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    // An orphan that nobody has reaped is dead all the same.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

/** Waits for something that another process does. A condition that never holds fails by the test's timeout. */
export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 2000) throw new Error(`Still waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
