const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');

const ROOT = join(__dirname, '..', '..');

const remedies = {
  name: 'remedies',
  setup(build) {
    build.onLoad({ filter: /blessed.lib.blessed\.js$/ }, () => ({
      contents: readFileSync(join(__dirname, 'blessed.js')),
      resolveDir: __dirname,
    }));
    // V8 reads JSON several times faster than the same data as code. Ours is a default export, since importing
    // an array from CommonJS copies it element by element.
    build.onLoad({ filter: /\.json$/ }, ({ path }) => {
      const target = path.startsWith(join(ROOT, 'src')) ? 'export default' : 'module.exports =';
      return { contents: `${target} JSON.parse(${JSON.stringify(JSON.stringify(require(path)))});` };
    });
    // A browser has no Buffer, and Node warns of this old constructor on stderr, across the dashboard.
    build.onLoad({ filter: /drawille-blessed-contrib.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace('new Buffer(', 'new Uint8Array('),
    }));
  },
};

/** One file for an entry point and everything that it imports. */
function bundle({ plugins = [], ...options }) {
  return esbuild.build({
    absWorkingDir: ROOT,
    bundle: true,
    plugins: [...plugins, remedies],
    // Not our tsconfig, whose strict mode would be forced on the older packages too.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    legalComments: 'none',
    metafile: true,
    logLevel: 'error',
    ...options,
  });
}

/** The licence of every package in these bundles. */
function licencesOf(...results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const packages = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const read = (...parts) => readFileSync(join(ROOT, ...parts), 'utf8');
  return [...packages]
    .flatMap((path) => {
      const { name, version, license = '' } = JSON.parse(read(path, 'package.json'));
      const files = readdirSync(join(ROOT, path)).filter((file) => /^licen[cs]e/i.test(file));
      return [`${name} ${version} ${license}`, ...files.map((file) => read(path, file))];
    })
    .join('\n\n');
}

module.exports = { ROOT, bundle, licencesOf };
