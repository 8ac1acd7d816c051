// Compiles Battleship's survey to WebAssembly. It is kept as JSON, which tsc, jest and the bundler can all import.
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { ROOT } = require('./bundle.js');

const FOLDER = join(ROOT, 'src', 'games', 'battleship', 'kernel');
// Warning 112 is about vectors that cross to JavaScript, and none does.
const FLAGS = [
  '--disableWarning',
  '112',
  '-O3',
  '--noAssert',
  '--converge',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--use',
  'abort=',
];

async function buildKernel() {
  const asc = await import('assemblyscript/asc');
  const writeFile = (_name, bytes) => writeFileSync(join(FOLDER, 'wasm.json'), JSON.stringify([...bytes]));
  const { error } = await asc.main(
    ['index.ts', '--baseDir', join(FOLDER, 'assembly'), '-o', 'kernel.wasm', ...FLAGS],
    {
      stderr: process.stderr,
      writeFile,
    },
  );
  if (error) throw error;
}

module.exports = { buildKernel };
