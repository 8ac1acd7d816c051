import { join } from 'node:path';
import { battleship, benchmark } from '../../../src';
import { Benchmark } from '../../../src/arena/benchmark';
import { Deals } from '../../../src/arena/benchmark/deals';
import { Race } from '../../../src/arena/race';
import { KeptGames } from '../../../src/arena/race/kept-games';
import { Rerun } from '../../../src/arena/race/rerun';
import { heatOf } from '../../../src/core/display/heat-map';
import { StrategyModule } from '../../../src/node/module';
import { BuiltIn } from '../../../src/play/contender/built-in';
import { folderWith } from '../../support/bot-files';
import { gridseek } from '../../support/cli';
import { SAMPLE } from '../../support/folder';
import { setupOf } from '../../support/games';
import { InlineThreads } from '../../support/host';

const PATIENT = ['--start-timeout', '100000', '--move-timeout', '100000'];
const SMALL = ['battleship', '--preset', 'classic', '--seed', '1'];

const DICE = `{ name: 'dice', prepare: () => (view, random) => ({
  choose: () => random.pick([...view.marks.keys()].filter((cell) => view.marks[cell] === 0)),
}) }`;

const moduleFile = (source, name = 'Mine.js') => join(folderWith({ [name]: source }), name);
/** A sweep, which may do something else first. `game` counts from 1. */
const sweeping = (first = '', extras = '') =>
  moduleFile(`let game = 0;
    module.exports = { prepare: () => (view, random) => (game++, { ${extras} choose() { ${first}; return view.moves; } }) };`);

async function bench(strategies, flags = [...SMALL, ...PATIENT]) {
  const result = await gridseek([
    'bench',
    ...flags,
    '--games',
    '6',
    '--strategies',
    strategies,
    '--format',
    'json',
  ]);
  return { ...result, entries: result.stdout && JSON.parse(result.stdout).strategies };
}

test('CommonJS and ES modules play as in the library, in the order of entry, each under a name of its own', async () => {
  const paths = [moduleFile(`module.exports = ${DICE}`), moduleFile(`export const dice = ${DICE}`, 'v2.mjs')];
  const { entries } = await bench(`${paths[0]}, sweep, ${paths[1]}`);
  const choice = { strategies: [eval(`(${DICE})`)], preset: 'classic', games: 6, seed: '1' };
  const { histogram } = (await benchmark(battleship, choice)).strategies[0];
  expect(entries).toMatchObject([{ name: 'dice', histogram }, { name: 'sweep' }, { name: 'v2', histogram }]);
});

test('one that throws loses only those games, however many in a row, and what it prints stays out of the results', async () => {
  const { entries, stderr, status } = await bench(
    sweeping("console.log('game', game); if (game < 5) null.boom"),
  );
  expect([status, entries[0]]).toMatchObject([0, { name: 'Mine', wins: 2, faults: 4, notPlayed: 0 }]);
  expect(stderr).toMatch(/Mine, game 2: it threw TypeError: .*boom.*\n.*\n +game 2\n +at .*Mine\.js:2/);
});

test.each([
  ['repeats a cell', 'return 0', 'it chose 0, which is not legal'],
  ['returns a cell as text', "return '3 4'", "it chose '3 4', which is not a move"],
  ['returns nothing', 'return', 'it chose undefined, which is not a move'],
  ['ends the process', 'process.exit(0)', 'process.exit() was called'],
  ['writes a win into its view', 'view.hits.every = () => true', 'it changed the view'],
])('one that %s faults', async (_what, code, summary) => {
  const { entries } = await bench(sweeping(code));
  expect(entries[0]).toMatchObject({
    wins: 0,
    faults: 6,
    faultReasons: [{ summary: expect.stringContaining(summary) }],
  });
});

test('one that loops for ever is stopped, and dropped the third time', async () => {
  const { entries } = await bench(sweeping('for (;;);'), [...SMALL, ...PATIENT, '--move-timeout', '20']);
  expect(entries[0]).toMatchObject({ notPlayed: 3, faultReasons: [{ kind: 'stall', games: 3 }] });
});

test('it cannot press Win, and its random stream does not tell the seed', async () => {
  const path = sweeping("console.log(random); return 'win'");
  const { entries, stderr } = await bench(path, ['sugar', '--seed', 'secret', ...PATIENT]);
  expect(entries[0]).toMatchObject({ wins: 0, faults: 6 });
  expect([stderr.includes('below'), stderr.includes('secret')]).toEqual([true, false]);
});

test.each([
  ['\nlet a = ;', /Mine\.js: it could not be loaded: SyntaxError.*Mine\.js:2/],
  ['module.exports = {}', /exports no strategy/],
  [`module.exports = { a: ${DICE}, b: ${DICE} }`, /exports several/],
])('a module that cannot be used is refused with the cause: %#', async (source, message) => {
  expect(await bench(moduleFile(source))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test('search counts its probes, and goes on after it throws', async () => {
  const path = sweeping("if (game === 2) throw new Error('no')");
  const { stdout } = await gridseek(['search', SAMPLE, '--strategies', `${path},sweep`, ...PATIENT]);
  expect(stdout).toMatch(
    /^Game 1:\nStrategy: Mine\nNumber of cells searched: 117\nCarrier found: \(0,0\) to \(0,4\)\n/,
  );
  expect(stdout).toMatch(
    /Fault: it threw Error: no\nStrategy: Horizontal Sweep[^]*Mine\nNumber of cells searched: 607/,
  );
});

test('a race shows its heat and reasons, and their failure changes no result', async () => {
  const setup = setupOf('battleship', 'classic');
  const path = sweeping(
    '',
    'heat: () => (x) => x / 3, explain: (cell) => cell < 2 ? `cell ${cell}` : null.boom,',
  );
  const spec = { path, game: 'battleship', options: setup.options, startTimeoutMs: 1e5, moveTimeoutMs: 1e5 };
  const run = new Benchmark({
    deals: new Deals(setup, '1', { kind: 'seeded', games: 1 }),
    contenders: [new BuiltIn(setup.game.strategies[0], setup), new StrategyModule('mine', 'Mine', spec, '1')],
    runOn: { threads: new InlineThreads(), jobs: 1 },
  });
  const race = new Race(run.plan, new KeptGames(run), 0, { gameNumber: 1 });
  const rerun = new Rerun(run.plan, new InlineThreads());
  await Promise.all([run.run(), rerun.writeScripts(race.deal, race.lanes)]);
  const [sweep, mine] = race.lanes;
  const thoughts = [];
  for (const turn of [1, 5]) {
    race.advance(turn, race.lanes);
    await rerun.think(mine);
    thoughts.push(mine.thoughts);
  }
  await Promise.all([run.close(), rerun.close()]);
  const [{ heat, next }] = thoughts;
  expect([next, [0, 3, 9].map((x) => heatOf(heat)(x, 0, 0))]).toEqual([
    { move: 1, reason: 'cell 1' },
    [0, 1, 1],
  ]);
  expect(mine.script).toMatchObject({ fault: undefined, moves: sweep.script.moves });
  expect(mine.track.remarks.map(({ line }) => line)).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining('explain failed') }),
  );
});

test('a module that plays another way each time is shown the game that counted, without the thoughts of another', async () => {
  const setup = setupOf('battleship', 'classic');
  const path = moduleFile(`const { threadId } = require('node:worker_threads');
    module.exports = { prepare: () => (view) => ({ choose: () => (view.moves + threadId) % 100, explain: () => 'A whim.' }) };`);
  const spec = { path, game: 'battleship', options: setup.options, startTimeoutMs: 1e5, moveTimeoutMs: 1e5 };
  const run = new Benchmark({
    deals: new Deals(setup, '1', { kind: 'seeded', games: 1 }),
    contenders: [new StrategyModule('wild', 'Wild', spec, '1')],
    runOn: { threads: new InlineThreads(), jobs: 1 },
  });
  const race = new Race(run.plan, new KeptGames(run), 0, { gameNumber: 1 });
  const rerun = new Rerun(run.plan, new InlineThreads());
  await run.run();
  race.advance(15, race.lanes);
  await rerun.think(race.lanes[0]);
  await Promise.all([run.close(), rerun.close()]);
  expect([race.lanes[0].thoughts, race.lanes[0].script.moves.length]).toEqual([
    { turn: 15 },
    run.report().strategies[0].mean,
  ]);
});
