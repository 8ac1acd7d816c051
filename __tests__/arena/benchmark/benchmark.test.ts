import { Benchmark } from '../../../src/arena/benchmark';
import { Deals } from '../../../src/arena/benchmark/deals';
import { extremeGame } from '../../../src/arena/benchmark/extreme-game';
import { contestService } from '../../../src/arena/benchmark/service';
import { CHART_SEED, chartKey, Efficiency } from '../../../src/arena/efficiency';
import presetCosts from '../../../src/arena/preset-costs.json';
import { finish } from '../../../src/core/host/task';
import { Thread } from '../../../src/core/host/thread';
import { games } from '../../../src/games';
import { workerThreads } from '../../../src/node/threads';
import { ProgressBar } from '../../../src/plain/io/progress-bar';
import { builtIns } from '../../../src/play/contender/built-in';
import { setupOf } from '../../support/games';
import { InlineThreads, ManualClock } from '../../support/host';
import { verify } from '../../support/recordings';

const small = setupOf('battleship', 'classic', { size: 6, fleet: '3,2' });

function benchmarkOf(setup, source, jobs = 0) {
  return new Benchmark({
    deals: new Deals(setup, 'seed', source),
    contenders: builtIns(setup.game.strategies, setup),
    runOn: jobs > 0 ? { threads: workerThreads, jobs } : { clock: new ManualClock() },
  });
}

async function figuresOf(benchmark) {
  await benchmark.run();
  await benchmark.close();
  return benchmark.report().strategies.map((entry) => ({ ...entry, gamesPerSecond: 0 }));
}

test.each([
  ['battleship', small],
  ['rescue', setupOf('rescue', 'blind')],
  ['sugar', setupOf('sugar')],
])('%s gives identical results on any number of threads', async (_name, setup) => {
  const source = { kind: 'seeded', games: 20 };
  expect(await figuresOf(benchmarkOf(setup, source, 2))).toEqual(await figuresOf(benchmarkOf(setup, source)));
});

test('a worker plays the same game wherever its batch begins', () => {
  const contest = { game: 'battleship', options: small.options, strategies: ['random'], seed: 's' };
  const [[whole], [part]] = [0, 5].map((from) =>
    contestService().playBatch(contest, { kind: 'seeded', games: 9 }, from, 9),
  );
  expect([...part.scores]).toEqual([...whole.scores].slice(5));
});

test('an exact run plays each deal once, and only a strategy without chance has no interval', async () => {
  const [sweep, random] = await figuresOf(
    benchmarkOf(setupOf('battleship', 'classic', { size: 5, fleet: '5' }), { kind: 'exact' }),
  );
  // The ship ends at the end of one of five rows, or in one of the last five cells.
  const mean = (5 + 10 + 15 + 20 + 25 + (21 + 22 + 23 + 24 + 25)) / 10;
  expect(sweep).toMatchObject({ games: 10, mean, ci95: [mean, mean] });
  expect(random.ci95[0]).toBeLessThan(random.mean);
});

test('the best and worst games are played again exactly, and verify', async () => {
  const benchmark = benchmarkOf(small, { kind: 'seeded', games: 20 });
  const [, random] = await figuresOf(benchmark);
  const open = async (extreme) =>
    finish(await extremeGame(benchmark, new Thread(new InlineThreads()), 1, extreme));
  const [best, worst] = [await open('best'), await open('worst')];
  expect([best.turns.length, worst.turns.length]).toEqual([random.min, random.max]);
  expect(verify(worst)).toBe(true);
});

test('a run that is stopped reports what it has measured', async () => {
  const benchmark = benchmarkOf(small, { kind: 'seeded', games: 1e9 });
  await benchmark.run(() => benchmark.counted < 5);
  expect(benchmark.report()).toMatchObject({
    complete: false,
    strategies: Array(6).fill({ games: benchmark.counted }),
  });
});

test('the progress bar tells the time left', () => {
  let [now, written] = [0, ''];
  const bar = new ProgressBar({ isTTY: true, write: (text) => (written += text) }, () => now);
  now = 30_000;
  bar.update(0.25);
  expect(written).toMatch(/^\r\[#{7}\.{23}\] 25%, 01:30 left$/);
});

test('before there is any progress to tell, the bar shows the time spent', () => {
  let [now, written] = [0, ''];
  const bar = new ProgressBar({ isTTY: true, write: (text) => (written += text) }, () => now);
  now = 7000;
  bar.update(0);
  expect(written).toContain('0%, 00:07 so far');
});

describe("every preset's chart", () => {
  const presets = games.flatMap((game) =>
    game.presets.filter(({ options }) => !game.question?.(options)).map(({ name }) => [game.name, name]),
  );

  test.each(presets)(
    '%s %s is there, and the strategies still play as it was measured (else run scripts/preset-costs.js)',
    async (game, preset) => {
      const setup = setupOf(game, preset);
      const { first } = presetCosts[chartKey(setup)];
      const deals = new Deals(setup, CHART_SEED, { kind: 'seeded', games: first[0].games });
      const benchmark = new Benchmark({
        deals,
        contenders: builtIns(setup.game.strategies, setup),
        runOn: { threads: workerThreads, jobs: 1 },
      });
      expect(await figuresOf(benchmark)).toMatchObject(first);
      expect(Efficiency.ofPreset(setup).map(({ name }) => name)).toEqual(
        benchmark.plan.contenders.map(({ name }) => name),
      );
    },
  );
});
