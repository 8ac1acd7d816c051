// npm runs this to build the package, also when it installs from git.
const { execFileSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const { npm_config_install_links: isCopied, npm_execpath: npm } = process.env;

if (!existsSync(join(root, 'node_modules', 'esbuild'))) {
  // Without that flag, npm links a global install to its temporary clone, and then deletes the clone.
  if (isCopied !== 'true') {
    console.error(`gridseek cannot be built, because npm has left out the build tools.
To install it globally, add a flag: npm install --global --install-links git+URL
In a checkout, run: npm ci --include=dev`);
    process.exit(1);
  }
  const flags = ['--include=dev', '--ignore-scripts', '--global=false', `--prefix=${root}`];
  execFileSync(process.execPath, [npm, 'ci', ...flags], { cwd: root, stdio: ['ignore', 2, 2] });
}
require('./build/index.js');
