// Builds dist/: the library by tsc, then the command and its worker as one file each, which loads several times
// faster than their modules would.
const { execFileSync } = require('node:child_process');
const { rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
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
  writeFileSync(join(FOLDER, 'LICENSES.txt'), licencesOf(await bundle(FOR_NODE)));
}

build().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
