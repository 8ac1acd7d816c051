// Loading the program as one file, with its bytecode cached by the build, takes a fraction of the time of
// loading its modules. V8 ignores a cache from another version of Node, and compiles the file instead.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const FOLDER = join(__dirname, '..', 'dist', 'bundle');

/** `search` is over in a blink, so it has a small bundle to itself. */
function filesFor([command]) {
  const code = join(FOLDER, command === 'search' ? 'search.js' : 'cli.js');
  return { code, cache: `${code}.cache` };
}

function loadBundle(args) {
  const { code, cache } = filesFor(args);
  if (!existsSync(code)) {
    console.error('gridseek is not built yet: run "npm ci" in its folder.');
    process.exit(1);
  }
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  // The bundle is all ASCII, and this is the quickest way to decode it.
  const script = new Script(readFileSync(code, 'latin1'), { filename: code, cachedData });
  const bundle = { script, exports: {} };
  script.runInThisContext()(bundle, require, code, FOLDER);
  return bundle;
}

module.exports = { FOLDER, filesFor, loadBundle };
