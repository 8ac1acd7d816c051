import { appendFileSync, readFileSync } from 'node:fs';
import { addProgress, readProgress } from '../../src/store/progress';
import { tempFolder } from '../support/folder';

const result = (id) => ({
  entry: 'result',
  id,
  game: 'rescue',
  options: {},
  ended: '2026-01-01T00:00:00.000Z',
  won: true,
  moves: 3,
  cost: 3,
  counts: true,
});
const idsIn = (folder) => readProgress(folder).map(({ id }) => id);

test('a line that a kill cut short, or that is damaged, costs only itself', () => {
  const folder = tempFolder();
  const path = folder.storage.pathOf('progress.jsonl');
  addProgress(folder, [result('a')]);
  appendFileSync(path, '\0\0 rubbish\n{"format":"gridseek-progress","vers');
  addProgress(folder, [result('b')]);
  expect([idsIn(folder), folder.notes]).toEqual([['a', 'b'], [expect.stringContaining('2 damaged lines')]]);
});

test("a newer release's lines are skipped and kept", () => {
  const folder = tempFolder();
  const newer = JSON.stringify({ format: 'gridseek-progress', version: 2, ...result('new') });
  folder.storage.append(folder.storage.pathOf('progress.jsonl'), newer);
  addProgress(folder, [result('a')]);
  expect([idsIn(folder), folder.notes]).toEqual([
    ['a'],
    [expect.stringContaining('1 line of a newer gridseek')],
  ]);
  expect(readFileSync(folder.storage.pathOf('progress.jsonl'), 'utf8')).toContain(newer);
});
