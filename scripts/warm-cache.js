// Runs gridseek with the given arguments, then saves the bytecode that V8 compiled for them.
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { filesFor, loadBundle } = require('../bin/load-bundle.js');
const { fakeTerminal } = require('./fake-terminal.js');

async function warm(args) {
  const { script, exports: program } = loadBundle(args);
  const env = { GRIDSEEK_DATA_DIR: mkdtempSync(join(tmpdir(), 'gridseek-build-')) };
  const terminal = fakeTerminal(() => undefined);
  terminal.stdin.write('q');
  await program.createCli({ ...terminal, env }).run(args);
  rmSync(env.GRIDSEEK_DATA_DIR, { recursive: true });
  writeFileSync(filesFor(args).cache, script.createCachedData());
}

warm(process.argv.slice(2));
