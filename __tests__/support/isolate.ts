import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';

// A test that forgets to name its data folder must still never reach the real one.
process.env.GRIDSEEK_DATA_DIR = join(tmpdir(), `gridseek-test-stray-${process.pid}`);

fc.configureGlobal({ seed: 20261225 });
