import { Readable, Writable } from 'node:stream';
import { createCli } from '../../src/cli/program';
import { tempDir } from './folder';

/** Runs a command in this process. `args` is split at spaces unless it is a list. */
export async function gridseek(args, { stdin = '', dataDir = tempDir(), typed = false, env = {} } = {}) {
  const written = { stdout: '', stderr: '' };
  const sink = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        written[name] += chunk;
        done();
      },
    });
  const cli = createCli({
    stdin: Object.assign(Readable.from([Buffer.from(stdin)]), { isTTY: typed }),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
    env: { GRIDSEEK_DATA_DIR: dataDir, ...env },
  });
  const status = await cli.run(Array.isArray(args) ? args : args.split(' ').filter(Boolean));
  return { status, ...written };
}

export const lines = (...answers) => answers.flat().join('\n') + '\n';
