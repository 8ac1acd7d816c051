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

test('BattleshipSearch takes ships as cells or as placements, and refuses anything else', () => {
  const search = (ships) => new library.BattleshipSearch().search(ships);
  const carrier = [0, 1, 2, 3, 4].map((column) => [0, column]);
  const byCells = search([carrier, [15, 16, 17].map((column) => [4, column])]);
  expect([byCells.cellsSearched, byCells.ships.length]).toEqual([117, 2]);
  expect(
    search([
      { start: 0, step: 1 },
      { start: 115, step: 1 },
    ]),
  ).toEqual(byCells);
  expect(() => search([carrier])).toThrow('lengths 5, 3');
  expect(() =>
    search([
      { start: 23, step: 1 },
      { start: 115, step: 1 },
    ]),
  ).toThrow('carrier is bent');
  expect(() =>
    search([
      { start: 0, step: 1 },
      { start: 2, step: 25 },
    ]),
  ).toThrow('overlap');
});

test('whoever installs the package gets no package with a known advisory', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const installed = Object.keys(packages).filter((path) => !packages[path].dev);
  expect(installed).toContain('node_modules/seedrandom');
  expect(installed.filter((path) => /lodash|xml2js/.test(path))).toEqual([]);
});
