// Loading the program as one file, with its bytecode cached by the build, takes a fraction of the time of
// loading its modules. V8 ignores a cache from another version of Node, and compiles the file instead.
const { existsSync, readFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE = join(__dirname, '..', 'dist', 'bundle', 'cli.js');

/** `search` is the one command that is over in a blink, so it has a small cache to itself. */
const cacheFor = ([command]) => `${BUNDLE}.${command === 'search' ? 'search-' : ''}cache`;

function loadBundle(args) {
  if (!existsSync(BUNDLE)) {
    console.error('gridseek is not built yet: run "npm ci" in its folder.');
    process.exit(1);
  }
  const cachedData = existsSync(cacheFor(args)) ? readFileSync(cacheFor(args)) : undefined;
  // The bundle is all ASCII, and this is the quickest way to decode it.
  const script = new Script(readFileSync(BUNDLE, 'latin1'), { filename: BUNDLE, cachedData });
  const bundle = { script, exports: {} };
  script.runInThisContext()(bundle, require, BUNDLE, dirname(BUNDLE));
  return bundle;
}

module.exports = { BUNDLE, cacheFor, loadBundle };
