// npm runs this to build the package, also when it installs from git.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

if (existsSync(join(__dirname, '..', 'node_modules', 'esbuild'))) {
  require('./build/index.js');
} else {
  console.error(`gridseek cannot be built, because npm has left out the build tools, as it does for a global install
from git. Pack it first, and install that:

  npm pack git+URL
  npm install --global ./gridseek-${require('../package.json').version}.tgz

In a checkout, run: npm ci --include=dev`);
  process.exit(1);
}
