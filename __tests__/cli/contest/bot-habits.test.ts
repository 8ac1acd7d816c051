import { join } from 'node:path';
import { Deals } from '../../../src/arena/benchmark/deals';
import { BotHabits } from '../../../src/cli/contest/bot-habits';
import { chanceOf } from '../../../src/core/game/random';
import { coarseLattice, movesPlayedBadly, roundWrecks } from '../../support/bad-players';
import { gridseek } from '../../support/cli';
import { ROOT } from '../../support/folder';
import { setupOf } from '../../support/games';
import { ManualClock } from '../../support/host';

const battleship = setupOf('battleship');

test("bench's text ends with a bot's costliest habit, and a command that replays its worst game", async () => {
  const bot = `mine=node ${join(ROOT, 'starters', 'battleship', 'bot.js')}`;
  const flags = [
    '--preset',
    'classic',
    '--strategies',
    'none',
    '--games',
    '3',
    '--seed',
    'why',
    '--bot',
    bot,
  ];
  const { stdout } = await gridseek(['bench', 'battleship', ...flags]);
  const [, path] = /\nCostliest habit of mine, over \d games?: probing [^]+: gridseek replay (\S+)\n$/.exec(
    stdout,
  );
  const [{ max }] = JSON.parse(
    (await gridseek(['bench', 'battleship', ...flags, '--format', 'json'])).stdout,
  ).strategies;
  expect((await gridseek(['review', path])).stdout).toContain(`Won in ${max} probes`);
});

test('a bot that fires round sunk ships, on a lattice too coarse for the destroyer, is told those two habits', () => {
  const deals = new Deals(battleship, 'two habits', { kind: 'seeded', games: 10 });
  const habits = BotHabits.of({ deals, contenders: [{ name: 'mine' }] }, new ManualClock());
  const stray = (position) => roundWrecks(position) ?? coarseLattice(position);
  for (let gameNumber = 1; gameNumber <= 10; gameNumber++) {
    const moves = movesPlayedBadly(battleship, chanceOf('two habits', gameNumber), stray);
    habits.add({ player: 'mine', deal: { gameNumber }, moves }, moves.length);
  }
  expect(habits.lines().join('\n')).toMatch(
    /over 10 games: probing round sunk ships[^]*\nNext: leaving gaps that a ship fits in/,
  );
});

test('a whole class is not told', () => {
  const deals = new Deals(battleship, 'class', { kind: 'seeded', games: 1 });
  expect(BotHabits.of({ deals, contenders: [...'abcd'].map((name) => ({ name })) })).toBeUndefined();
});
