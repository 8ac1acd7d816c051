// Runs once, before any test. Only what is set here reaches the processes that tests start.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

module.exports = () => {
  // A test that forgets to name its data folder must still never reach the real one.
  const stray = mkdtempSync(join(tmpdir(), 'gridseek-test-stray-'));
  process.on('exit', () => rmSync(stray, { recursive: true, force: true }));
  process.env.GRIDSEEK_DATA_DIR = stray;
  // What the product keeps among the system's temporary files goes with it.
  process.env.TMPDIR = stray;
  process.env.TZ = 'UTC';
  // It would hide a bot that forgets to flush.
  delete process.env.PYTHONUNBUFFERED;
};
