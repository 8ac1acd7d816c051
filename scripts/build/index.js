// Builds dist/: the kernel, the library by tsc, then the applet's page and the command.
const { execFileSync } = require('node:child_process');
const { mkdirSync, rmSync, writeFileSync } = require('node:fs');
const { join, resolve } = require('node:path');
const { buildApplet } = require('./applet.js');
const { ROOT } = require('./bundle.js');
const { buildCommand } = require('./command.js');
const { buildKernel } = require('./kernel.js');

const FOLDER = join(ROOT, 'dist', 'bundle');

async function build() {
  // All of it, because the output of a file that has been moved could hide its successor.
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  await buildKernel();
  execFileSync(process.execPath, [require.resolve('typescript/bin/tsc')], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
  const files = { 'applet.html': await buildApplet(), ...(await buildCommand(FOLDER)) };
  mkdirSync(FOLDER);
  for (const [path, text] of Object.entries(files)) writeFileSync(resolve(FOLDER, path), text);
}

build().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
