import { Benchmark } from '../../src/arena/benchmark';
import { Deals } from '../../src/arena/deals';
import { recordExtreme } from '../../src/arena/extreme-game';
import { Race } from '../../src/arena/race';
import playRequest from '../../src/arena/worker';
import { ProgressBar } from '../../src/plain/progress';
import { verify } from '../../src/replay/verify';
import { setupOf } from '../support/games';

const small = setupOf('battleship', 'classic', { size: 6, fleet: '3,2' });

function benchmarkOf(setup, source, threads = 0) {
  return new Benchmark({
    deals: new Deals(setup, 'seed', source),
    strategies: setup.game.strategies,
    bots: [],
    threads,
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
  const request = {
    contest: { game: 'battleship', options: small.options, strategies: ['random'] },
    seed: 's',
    source: { kind: 'seeded', games: 9 },
  };
  const [whole] = playRequest({ ...request, from: 0, to: 9 });
  const [part] = playRequest({ ...request, from: 5, to: 9 });
  expect([...part.scores]).toEqual([...whole.scores].slice(5));
});

test('games that are watched, with reasons asked for, count the same as games played flat out', async () => {
  const source = { kind: 'seeded', games: 12 };
  const mixed = benchmarkOf(small, source);
  for (let game = 0; game < 3; game++) {
    const race = Race.next(mixed);
    while (!race.isOver) {
      race.lanes.forEach((lane) => [lane.intention(), lane.heat()]);
      await race.step();
    }
  }
  expect(await figuresOf(mixed)).toEqual(await figuresOf(benchmarkOf(small, source)));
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
  const [best, worst] = [recordExtreme(benchmark, 1, 'best'), recordExtreme(benchmark, 1, 'worst')];
  expect([best.turns.length, worst.turns.length]).toEqual([random.min, random.max]);
  expect(verify(worst)).toBe(true);
});

test('a run that is stopped reports what it has measured', async () => {
  const benchmark = benchmarkOf(small, { kind: 'seeded', games: 1e9 });
  await benchmark.run(() => benchmark.position < 5);
  expect(benchmark.report()).toMatchObject({
    complete: false,
    strategies: Array(6).fill({ games: benchmark.position }),
  });
});

test('the progress bar tells the time left', () => {
  let [now, written] = [0, ''];
  const bar = new ProgressBar({ isTTY: true, write: (text) => (written += text) }, () => now);
  now = 30_000;
  bar.update(0.25);
  expect(written).toMatch(/^\r\[#{7}\.{23}\] 25%, 01:30 left$/);
});
