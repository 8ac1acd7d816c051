// Builds dist/: the library by tsc, then the command and the benchmark's worker as single files.
const { execFileSync } = require('node:child_process');
const { readdirSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');
const { FOLDER, filesFor } = require('../bin/load-bundle.js');

const root = join(__dirname, '..');

/** Changes to other packages' code as it is bundled. Each must match, so an upgrade cannot undo one unseen. */
const PATCHES = [
  // esbuild can follow a computed path only if it ends in the extension.
  [/blessed.lib.widget\.js$/, "require('./widgets/' + file)", "require('./widgets/' + file + '.js')"],
  // The line chart needs one function of lodash, which is otherwise a third of the bundle.
  [/charts.line\.js$/, "require('lodash')", "{ max: require('lodash/max') }"],
  // Outside node_modules, Node warns of this on stderr, across the dashboard.
  [/drawille-blessed-contrib.index\.js$/, 'new Buffer(', 'Buffer.alloc('],
  // Only commander's external subcommands need this module, which is slow to load, and we have none.
  [/commander.lib.command\.js$/, "const childProcess = require('node:child_process');", ''],
];

const patches = {
  name: 'patches',
  setup(build) {
    for (const [filter, before, after] of PATCHES) {
      build.onLoad({ filter }, ({ path }) => {
        const source = readFileSync(path, 'utf8');
        if (!source.includes(before)) throw new Error(`The patch for ${path} no longer applies.`);
        return { contents: source.replace(before, after) };
      });
    }
  },
};

/** Leaves out the dashboard and the other commands, which a line that starts with `search` never loads. */
const searchAlone = {
  name: 'search alone',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/tui$|^\.\/commands\// }, ({ path }) =>
      path.endsWith('/search') ? undefined : { path, external: true },
    );
  },
};

function bundle(entry, options) {
  return esbuild.build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    target: 'node20',
    // piscina finds its own files on disk, and blessed asks for the other two only in widgets that we do not use.
    external: ['piscina', 'term.js', 'pty.js'],
    plugins: [patches],
    // Not our tsconfig, whose strict mode would be forced on the older packages too.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    // Names are kept, for the sake of stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    logLevel: 'error',
    ...options,
  });
}

function licencesOf({ inputs }) {
  const packages = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...packages].map((path) => {
    const {
      name,
      version,
      license = '',
    } = JSON.parse(readFileSync(join(root, path, 'package.json'), 'utf8'));
    const files = readdirSync(join(root, path)).filter((file) => /^licen[cs]e/i.test(file));
    return [
      `${name} ${version} ${license}`,
      ...files.map((file) => readFileSync(join(root, path, file), 'utf8')),
    ].join('\n\n');
  });
}

async function build() {
  const runNode = (...args) => execFileSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  runNode(require.resolve('typescript/bin/tsc'));

  rmSync(FOLDER, { recursive: true, force: true });
  await bundle('src/arena/worker.ts', { outfile: join(FOLDER, 'worker.js') });
  for (const args of [['search', 'examples/input.txt'], []]) {
    const { metafile } = await bundle('src/cli/main.ts', {
      outfile: filesFor(args).code,
      plugins: args.length > 0 ? [patches, searchAlone] : [patches],
      banner: { js: '(function (module, require, __filename, __dirname) {' },
      footer: { js: '})' },
    });
    writeFileSync(join(FOLDER, 'LICENSES.txt'), licencesOf(metafile).join('\n\n'));
    runNode('scripts/warm-cache.js', ...args);
  }
}

build().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
