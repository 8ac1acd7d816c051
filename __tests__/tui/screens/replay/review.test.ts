import { GifReader } from 'omggif';
import { Grid } from '../../../../src/core/game/grid';
import { percent } from '../../../../src/core/text';
import { lessonFor } from '../../../../src/play/lessons/catalogue';
import { isError } from '../../../../src/replay/review';
import { storyOf } from '../../../../src/replay/story';
import { BAD_PLAYERS, playedBadly } from '../../../support/bad-players';
import { visit } from '../../../support/dashboard';
import { tempFolder } from '../../../support/folder';
import { enterAll, movesOf, recordingOf, setupOf, startGame } from '../../../support/games';
import { review } from '../../../support/recordings';

const battleship = setupOf('battleship');
const gameOf = (name, setup = battleship) =>
  recordingOf(setup, 'poor', movesOf(setup, 'poor', name)).recording;
const recording = gameOf('hunt');
const reviewed = review(recording);
const mistakes = reviewed.moves.filter(isError);
const label = (move) => new Grid(10).label(battleship.rules.readMove(move));
const watch = (options = {}, game = recording) =>
  visit({ screen: 'finished game', recording: game }, options);

test('at 80×24 a replay opens on its story, beside the best strategy, and the habit leads to its lesson', async () => {
  const user = await watch();
  const { lines, shares, habit } = storyOf(reviewed);
  for (const words of [lines[0], lines[2], ...shares.map((share) => share.label)])
    expect(user.panel('Why')).toContain(words);
  expect(user.rows[1]).toMatch(
    new RegExp(
      `Ada ─* ?won in ${recording.turns.length} +strategic ─* ?won in ${gameOf('strategic').turns.length} .*skill ${percent(reviewed.summary.skill)}`,
    ),
  );
  expect(user.rows[2].match(/A B C D E F G H I J/g)).toHaveLength(2);
  expect(user.rows[12].match(/10/g)).toHaveLength(2);
  await user.press('i');
  expect(user.rows[0]).toContain(lessonFor(habit).title);
});

test('the rival moves move for move, can be changed, and can be sent away', async () => {
  const user = await watch();
  await user.type('3');
  const third = (game) => label(game.turns[2].move);
  expect(user.panel('Moves')).toMatch(
    new RegExp(`3 ${third(recording)}\\b.* ${third(gameOf('strategic'))}\\b`),
  );
  await user.press('c');
  expect([user.rows[1].includes('sweep'), user.panel('Moves')]).toEqual([
    true,
    expect.stringMatching(/ 3 .* C1\b/),
  ]);
  // The sweep goes on after the game itself is over.
  await user.press('end');
  expect(user.panel('Moves')).toContain(` ${gameOf('sweep').turns.length} `);
  await user.press(...'cccccc');
  expect(user.rows[2].match(/A +B/g)).toHaveLength(1);
});

test('the graph marks each mistake, and a click on a mark goes there', async () => {
  const user = await watch({ size: [120, 30] });
  const { x, y } = user.find('▲');
  expect(user.rows[y].match(/▲/g)).toHaveLength(mistakes.length);
  await user.clickAt(x, y - 2);
  const [first] = mistakes;
  expect(user.panel(`Turn ${first.turn} of`)).toMatch(
    new RegExp(`^${label(first.move)} cost about .* ${label(first.best)}\\b`),
  );
  expect(user.board).toContain('★');
  await user.press(']', ']', '[');
  expect(user.text).toContain(`Turn ${mistakes[1].turn} of`);
});

test('the puzzles walk through every mistake, and a wrong try does not give the answer away', async () => {
  const user = await watch();
  const [first, second] = mistakes;
  await user.press('r');
  await user.type(first.move);
  const missed = user.panel(`Mistake 1 of ${mistakes.length}`);
  expect([missed.includes('Try again'), missed.includes(label(first.best)), user.text.includes('★')]).toEqual(
    [true, false, false],
  );
  await user.press(label(first.best), 'enter');
  expect(user.panel('Mistake 1')).toContain('Good choice');
  await user.press('enter', '=');
  expect(user.panel('Mistake 2')).toContain(`${label(second.best)} was better`);
  await user.press(...mistakes.slice(1).map(() => ']'));
  expect(user.text).toContain(`You found 1 of ${mistakes.length} better moves.`);
});

test('in Sugar, a step where waiting was better is told of that step, and not of waiting', async () => {
  const { setup, stray } = BAD_PLAYERS.find(({ name }) => name.startsWith('straying'));
  const games = Array.from({ length: 12 }, (_, deal) => playedBadly(setup, `habit ${deal}`, stray));
  const missedWait = (game) => review(game).moves.find((move) => isError(move) && move.best === 'wait');
  const game = games.find(missedWait);
  const user = await watch({}, game);
  await user.type(String(missedWait(game).turn - 1));
  await user.press('r');
  await user.type(missedWait(game).move);
  expect(user.panel('Mistake 1')).toMatch(/Try again\. (?!.*[Ww]ait)/);
});

test('an unfinished ranked game has no rival, no graph and no picture until it is revealed', async () => {
  const folder = tempFolder();
  const game = enterAll(startGame(folder, battleship), ['0,0', '0,1']);
  game.close();
  const user = await visit({ screen: 'replay', path: game.file.path, rival: 'density' }, { folder });
  await user.press('c', 'g', 'right');
  expect([/density|Expected/.test(user.text), user.gif]).toEqual([false, undefined]);
  await user.press('x', 'y');
  expect(user.text).toMatch(/density[^]*Expected finish/);
});

test('a recording that the rules do not bear out is shown, and says why it has no review', async () => {
  const forged = gameOf('hunt');
  forged.turns[0].events[0].ship = forged.turns[0].events[0].ship < 0 ? 0 : -1;
  expect((await watch({}, forged)).panel('The story')).toContain('It cannot be graded: turn 1');
});

test('a key saves the game and its rival as a GIF', async () => {
  const game = gameOf('navigator', setupOf('rescue', 'ranges'));
  const user = await watch({}, game);
  await user.press('g');
  expect([new GifReader(user.gif).numFrames(), user.text]).toEqual([
    game.turns.length + 2,
    expect.stringContaining('Saved as test.gif'),
  ]);
});
