// A walk through the main screens, for the golden frames.

import { createHash } from 'node:crypto';
import { Benchmark } from '../../src/arena/benchmark';
import { Deals } from '../../src/arena/benchmark/deals';
import { resolveOptions, setUp } from '../../src/core/game/setup';
import { duel, opponentNamed } from '../../src/games/battleship/duel';
import { builtIns } from '../../src/play/contender/built-in';
import { LESSONS } from '../../src/play/lessons/catalogue';
import { visit, visitGame } from './dashboard';
import { tempFolder } from './folder';
import { enterAll, movesOf, setupOf, startGame } from './games';
import { InlineThreads } from './host';

/** The screen's text, and a digest of its colours. */
export function frameOf(user) {
  const { buffer, cols, rows } = user.terminal;
  const colours = createHash('sha256');
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const cell = buffer.active.getLine(y).getCell(x);
      colours.update([cell.getFgColor(), cell.getBgColor(), cell.isBold(), cell.isInverse()].join());
    }
  }
  return `${user.rows.map((row) => row.trimEnd()).join('\n')}\ncolours ${colours.digest('hex').slice(0, 12)}`;
}

const solo = (name, preset, strategy, turns) => async (options, shoot) => {
  const setup = setupOf(name, preset);
  const moves = movesOf(setup, 'golden', strategy);
  const user = await visitGame(setup, { seed: 'golden' }, options);
  await user.type(...moves.slice(0, turns));
  await user.press('o');
  shoot('play', user);
  await user.type(name === 'rescue' ? 'return' : 'give up');
  shoot('end', user);
  await user.press('r');
  shoot('story', user);
  await user.press(']');
  shoot('replay', user);
  await user.press('r');
  shoot('puzzle', user);
};

const duelAgainst = (against) => async (options, shoot) => {
  const setup = setUp(duel, resolveOptions(duel, 'classic', opponentNamed(against)));
  const request = { setup, player: 'Ada', seed: 'golden', isSeedChosen: true };
  const user = await visit({ screen: 'begin', request }, options);
  if (against === 'friend') await user.press('space', 'enter', 'space');
  shoot('placing', user);
  await user.press('enter');
  await user.type(...movesOf(setupOf('battleship'), 'golden', 'hunt').slice(0, 15));
  shoot('play', user);
  await user.type('give up');
  shoot('end', user);
  await user.press('r', 'end', 'left', 'e');
  shoot('belief', user);
  await user.press('e', 'home', ']');
  shoot('review', user);
};

const race = (name, preset) => async (options, shoot) => {
  const setup = setupOf(name, preset);
  const deals = new Deals(setup, 'golden', { kind: 'seeded', games: 3 });
  const runOn = { threads: new InlineThreads(), jobs: 1 };
  const benchmark = new Benchmark({ deals, contenders: builtIns(setup.game.strategies, setup), runOn });
  const user = await visit({ screen: 'watch', benchmark, notes: [] }, options);
  await user.press(...'.'.repeat(4));
  shoot('lanes', user);
};

const lesson = (number, answer) => async (options, shoot) => {
  const user = await visit({ screen: 'lesson', lesson: LESSONS[number - 1] }, options);
  await user.type(answer);
  shoot('answered', user);
};

async function menus(options, shoot) {
  const folder = tempFolder();
  enterAll(startGame(folder, setupOf('rescue')), movesOf(setupOf('rescue'), 'test'));
  const user = await visit(undefined, { ...options, folder });
  shoot('home', user);
  await user.press('enter');
  shoot('form', user);
  for (const screen of ['lessons', 'daily', 'library', 'record', 'scores']) {
    user.app.go({ screen });
    shoot(screen, await user.settle());
  }
}

/** Each takes a visit's options, and a function that is given every frame with its name. */
export const TOURS = {
  menus,
  battleship: solo('battleship', 'classic', 'hunt', 30),
  rescue: solo('rescue', 'ranges', 'random', 3),
  sugar: solo('sugar', 'classic', 'patrol', 8),
  'sugar in levels': solo('sugar', 'canopy', 'patrol', 4),
  duel: duelAgainst('parity'),
  friends: duelAgainst('friend'),
  race: race('battleship', 'standard'),
  'race in the jungle': race('sugar', 'classic'),
  'lesson on counting': lesson(6, 'a1'),
  'lesson on luck': lesson(12, 'a'),
};
