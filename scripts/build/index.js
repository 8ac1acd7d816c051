// Builds dist/: the library by tsc, the applet's page, and the command as a few files, which load several times
// faster than its modules would.
const { execFileSync } = require('node:child_process');
const { rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { buildApplet } = require('./applet.js');
const { ROOT, bundle, licencesOf } = require('./bundle.js');

const FOLDER = join(ROOT, 'dist', 'bundle');

const blessedApart = {
  name: 'blessed apart',
  setup: (build) =>
    build.onResolve({ filter: /^\..*\/blessed$/ }, () => ({ path: './blessed.js', external: true })),
};

const FOR_NODE = {
  entryPoints: {
    cli: 'src/cli/main.ts',
    worker: 'src/node/worker.ts',
    blessed: 'src/tui/terminal/blessed.ts',
  },
  outdir: FOLDER,
  platform: 'node',
  target: 'node20',

  plugins: [blessedApart],
  // Names are kept, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
};

async function build() {
  rmSync(FOLDER, { recursive: true, force: true });
  execFileSync(process.execPath, [require.resolve('typescript/bin/tsc')], {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
  });
  const command = await bundle(FOR_NODE);
  writeFileSync(join(FOLDER, 'applet.html'), await buildApplet());
  writeFileSync(join(FOLDER, 'LICENSES.txt'), licencesOf(command));
}

build().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
