import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DiskStorage } from '../../src/node/disk-storage';

const made = [];
afterAll(() => made.forEach((path) => rmSync(path, { recursive: true, force: true })));

export const ROOT = join(__dirname, '..', '..');
export const BIN = join(ROOT, '__tests__', 'support', 'gridseek.js');
export const SAMPLE = join(ROOT, 'examples', 'input.txt');

export function tempDir() {
  made.push(mkdtempSync(join(tmpdir(), 'gridseek-test-')));
  return made.at(-1);
}

/** An empty data folder that collects its notes. */
export function tempFolder(path = tempDir()) {
  const notes = [];
  return { path, storage: new DiskStorage(path), notes, notify: (message) => notes.push(message) };
}
