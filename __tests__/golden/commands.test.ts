// What people and programs read. After a change that is meant to show: npx jest golden -u, and read the difference.

import { createHash } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { rosterOf } from '../../src/core/game/lineup';
import { chanceOf } from '../../src/core/game/random';
import { games } from '../../src/games';
import { gridseek, lines } from '../support/cli';
import { ROOT, SAMPLE, tempDir } from '../support/folder';
import { movesOf, setupOf } from '../support/games';

const DUEL = join(
  ROOT,
  '__tests__',
  'fixtures',
  'version-2',
  'games',
  '20261225T161054385-battleship-cjbxpt.jsonl',
);

/** Without what differs from run to run: paths and speeds. */
async function output(command, typed = []) {
  const dataDir = tempDir();
  cpSync(join(ROOT, '__tests__', 'fixtures', 'version-1'), dataDir, { recursive: true });
  const args = command.split(' ').map((word) => ({ SAMPLE, DUEL })[word] ?? word);
  const { status, stdout } = await gridseek(args, { dataDir, stdin: lines(typed) });
  const text = stdout.replaceAll(dataDir, 'DATA').replaceAll('\\', '/');
  return `${command.startsWith('bench') ? text.replace(/ +[\d,.]+$| +games\/s$/gm, '') : text}status ${status}`;
}

test.each([
  ['search SAMPLE --seed 1'],
  ['play rescue --disabled 2,7 --rescuer 9,6', '9', '6', 'port', 'map', 'port', 'port', 'port up'],
  ['play battleship --seed 1 --size 6 --fleet 3,2', 'a1', '0,0', 'c3', 'map', 'give up'],
  [
    'play battleship --seed 1 --size 6 --fleet 3,2 --against hunt',
    'a1 right',
    'b1 down',
    'random',
    'a1',
    'a1',
    'map',
    'give up',
  ],
  ['play sugar --seed 1', 'Ada', 'north', 'hint', 'give up'],
  ['learn 6', 'a1'],
  ['replay DUEL'],
  ['review DUEL'],
  ['bench battleship --preset classic --games 40 --seed 1 --jobs 1'],
  ['scores'],
  ['scores rescue --format json'],
  ['scores --format csv'],
  ['stats'],
  ['stats battleship --format csv'],
])('%s', async (...[command, ...typed]) => expect(await output(command, typed)).toMatchSnapshot());

test.each(games.map((game) => [game.name, game]))(
  "each seed's deal and every strategy's moves in %s",
  (name, game) => {
    const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
    const rows = game.presets.flatMap((preset) => {
      if (game.question?.(preset.options)) return [];
      const setup = setupOf(name, preset.name);
      const strategies = rosterOf(game).map(
        (strategy) => `${strategy.name} ${digest(movesOf(setup, 'golden', strategy.name))}`,
      );
      return `${preset.name}: deal ${digest(setup.rules.deal(chanceOf('golden', 1)('deal')))}, ${strategies.join(', ')}`;
    });
    expect(rows.join('\n')).toMatchSnapshot();
  },
);
