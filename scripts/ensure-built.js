// Installs and builds whatever is missing, so that `npm start` and `npm test` work in a fresh clone.
const { spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');

function runNode(script, ...args) {
  // Everything goes to stderr, so that `npm start -- search > out.txt` holds only results.
  const { status } = spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(tsc)) runNode(process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts');
runNode(tsc);
