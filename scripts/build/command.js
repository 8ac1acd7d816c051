// Builds the command as a few files, which load several times faster than its modules would.
const esbuild = require('esbuild');
const { bundle, licencesOf } = require('./bundle.js');

// Names are kept, for the sake of stack traces.
const COMPACT = { target: 'node20', minifyWhitespace: true, minifySyntax: true, lineLimit: 200 };

/** Returns each file's text by its path. */
async function buildCommand(outdir) {
  const forNode = { ...COMPACT, platform: 'node', outdir, write: false };
  const worker = await bundle({
    ...forNode,
    entryPoints: ['src/node/worker.ts', 'src/node/module-worker.ts'],
  });
  // Split at each import(), so that a command reads only the code that it runs.
  const cli = await bundle({
    ...forNode,
    entryPoints: { cli: 'src/cli/main.ts' },
    format: 'esm',
    splitting: true,
  });
  // esbuild splits only ES modules, but Node 20 starts CommonJS a fifth sooner.
  const asCommonJs = (text) =>
    esbuild.transformSync(text, { ...COMPACT, format: 'cjs', supported: { 'dynamic-import': false } }).code;
  return {
    ...Object.fromEntries(worker.outputFiles.map(({ path, text }) => [path, text])),
    ...Object.fromEntries(cli.outputFiles.map(({ path, text }) => [path, asCommonJs(text)])),
    'LICENSES.txt': licencesOf(cli, worker),
  };
}

module.exports = { buildCommand };
