// Installs and builds whatever is missing, so that `npm start` and `npm test` work in a fresh clone.
const { spawnSync } = require('node:child_process');
const { existsSync, readdirSync, statSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');

function runNode(script, ...args) {
  // Everything goes to stderr, so that `npm start -- search > out.txt` holds only results.
  const { status } = spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = readdirSync(join(root, 'src'), { recursive: true }).map((file) => join('src', file));
const lastChange = Math.max(...[...sources, 'package-lock.json'].map((file) => changedAt(join(root, file))));

if (!existsSync(join(root, 'node_modules', 'typescript'))) {
  runNode(process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts');
}
// The last thing that a build writes.
if (changedAt(join(root, 'dist', 'bundle', 'LICENSES.txt')) < lastChange)
  runNode(join(__dirname, 'build', 'index.js'));
