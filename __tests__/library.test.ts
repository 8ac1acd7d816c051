import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from '../src';
import { ROOT } from './support/folder';

const node = (...args) => execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

test("the manual's custom strategy runs, and beats the sweep", () => {
  const example = join(ROOT, 'examples', 'lattice.js');
  expect(readFileSync(join(ROOT, 'docs', 'bots.md'), 'utf8')).toContain(readFileSync(example, 'utf8'));
  const [lattice, sweep] = node(example)
    .match(/[\d.]+/g)
    .map(Number);
  expect(lattice).toBeLessThan(sweep / 2);
});

test('the library exports what it promises, and loads no blessed', () => {
  expect(Object.keys(library).sort()).toEqual([
    'BattleshipSearch',
    'battleship',
    'benchmark',
    'newMatch',
    'rescue',
    'sugar',
  ]);
  const loaded = node('-p', 'require("gridseek"), Object.keys(require.cache).join()');
  expect([loaded.includes('seedrandom'), loaded.includes('blessed')]).toEqual([true, false]);
});

test('a match takes options, refuses an illegal move, and offers no secret', () => {
  const match = library.newMatch(library.battleship, { options: { size: 6, fleet: [2] }, seed: '1' });
  expect([match.play(35), match.play(35), match.play(36)]).toEqual([
    undefined,
    expect.stringContaining('already'),
    expect.stringContaining('not on the board'),
  ]);
  expect([Object.keys(match), match.view.moves]).toEqual([['view', 'play'], 1]);
  expect(() => library.newMatch(library.sugar, { options: { wals: 3 } })).toThrow('Did you mean "walls"');
});
