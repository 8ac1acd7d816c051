// Runs the real command, as a user would, in a data folder of its own.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

const ROOT = join(__dirname, '..', '..');
const BIN = join(ROOT, 'bin', 'gridseek.js');
const PROBE = join(__dirname, 'probe.js');
const scratch = mkdtempSync(join(tmpdir(), 'gridseek-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// Extra certificates slow every start of Node alike, which would flatter the ratios.
const env = {
  ...process.env,
  GRIDSEEK_DATA_DIR: scratch,
  NODE_EXTRA_CA_CERTS: undefined,
  TERM: 'xterm-256color',
  COLORTERM: 'truecolor',
};

const node = (args, stdio = 'pipe') => spawn(process.execPath, args, { env, stdio, cwd: ROOT });

/** Runs to the end, and returns its output, its time and its peak memory. */
async function gridseek(line, keepsOutput = true) {
  const began = performance.now();
  const child = node(['-r', PROBE, BIN, ...(Array.isArray(line) ? line : line.split(' '))]);
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', (chunk) => keepsOutput && (stdout += chunk));
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`gridseek ${line} failed:\n${stderr}`);
  return {
    stdout,
    seconds: (performance.now() - began) / 1000,
    megabytes: Number(/peak (\d+)/.exec(stderr)[1]) / 1000,
  };
}

async function bench(line) {
  const run = await gridseek(`bench ${line} --format json`);
  return { ...run, ...JSON.parse(run.stdout).strategies[0] };
}

/** The dashboard, on pipes that pass for a terminal of this size. */
function dashboard(args, size = '80x24') {
  const child = spawn(process.execPath, ['-r', PROBE, BIN, ...args], {
    env: { ...env, FAKE_TERMINAL: size },
  });
  let written = 0;
  child.stdout.on('data', (chunk) => (written += chunk.length));
  const sees = (text) =>
    new Promise((resolve) => {
      const look = (chunk) => String(chunk).includes(text) && resolve(child.stdout.off('data', look));
      child.stdout.on('data', look).resume();
    });
  async function usage() {
    child.kill('SIGUSR2');
    return JSON.parse((await once(child.stderr, 'data'))[0]);
  }
  const close = () => child.stdin.write('\x03') && once(child, 'close');
  return {
    press: (keys) => child.stdin.write(keys),
    stdout: child.stdout,
    sees,
    written: () => written,
    usage,
    close,
  };
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

module.exports = { BIN, ROOT, bench, dashboard, gridseek, node, quantile, scratch };
