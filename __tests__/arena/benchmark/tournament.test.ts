import { Benchmark } from '../../../src/arena/benchmark';
import { Deals } from '../../../src/arena/benchmark/deals';
import { Tournament } from '../../../src/arena/benchmark/tournament';
import { Bot } from '../../../src/play/contender/bot';
import { BuiltIn } from '../../../src/play/contender/built-in';
import { setupOf } from '../../support/games';
import { InlineThreads } from '../../support/host';

const setup = setupOf('battleship', 'classic', { size: 5, fleet: '3,2' });
const NAMES = ['1', '2', '3', '7', 'crash', '9'];

/** Programs that sweep the board in strides of their command's number, and that count how many are at work. */
class FakePrograms {
  alive = 0;
  thinking = 0;
  most = { alive: 0, thinking: 0 };
  started = [];
  onGame = (command, game) => void [command, game];

  start(command) {
    this.started.push(command);
    this.most.alive = Math.max(this.most.alive, ++this.alive);
    let [isAlive, game, probes] = [true, 0, 0];
    const end = async () => {
      if (isAlive) this.alive--;
      isAlive = false;
    };
    const program = {
      stderrTail: ['Traceback:', '  raise KeyError(7)', 'KeyError: 7'],
      hasAnswered: false,
      tell() {},
      close: end,
      kill: end,
      ask: async (lines) => {
        if (lines.includes('new')) this.onGame(command, ++game, (probes = 0));
        this.most.thinking = Math.max(this.most.thinking, ++this.thinking);
        await new Promise((resolve) => setImmediate(resolve));
        this.thinking--;
        if (command === 'crash' || !isAlive) return { kind: 'crash', summary: 'it died' };
        program.hasAnswered = true;
        const cell = (probes++ * Number(command)) % 25;
        return `${Math.floor(cell / 5)} ${cell % 5}`;
      },
    };
    return program;
  }
}

function planOf(programs, jobs, games = 10, names = NAMES) {
  return {
    deals: new Deals(setup, 'seed', { kind: 'seeded', games }),
    contenders: [
      new BuiltIn(setup.game.strategies[0], setup),
      ...names.map((name) => new Bot({ name, command: name }, setup, programs)),
    ],
    runOn: { threads: new InlineThreads(), jobs },
  };
}

const untimed = ({ strategies }) =>
  strategies.map((entry) => ({ ...entry, gamesPerSecond: 0, thinking: null }));

async function played(jobs) {
  const programs = new FakePrograms();
  const tournament = new Tournament(planOf(programs, jobs));
  const rows = [];
  await tournament.run({ onRows: (batch) => rows.push(...batch) });
  return { programs, rows, report: tournament.report() };
}

test.each([1, 2])(
  'with %i jobs, so many bots are alive at once, and a sound one is started once',
  async (jobs) => {
    const { programs } = await played(jobs);
    expect([programs.most.alive, programs.alive]).toEqual([jobs, 0]);
    expect(programs.started.toSorted()).toEqual(['1', '2', '3', '7', '9', 'crash', 'crash', 'crash']);
  },
);

test('the standings and every game are the same whether the bots take turns or not', async () => {
  const [one, two, many] = [await played(1), await played(2), await played(9)];
  expect([many.programs.most.alive, one.rows.length]).toEqual([6, 70]);
  for (const { report, rows } of [two, many])
    expect([untimed(report), rows]).toEqual([untimed(one.report), one.rows]);
});

test('the standings say why a bot faulted, and only those who moved have a thinking time', async () => {
  const { strategies } = (await played(2)).report;
  expect(strategies[5]).toMatchObject({
    notPlayed: 7,
    faultReasons: [{ kind: 'crash', games: 3, gameNumber: 1, summary: 'it died' }],
  });
  expect(strategies.filter(({ thinking }) => thinking).map(({ name }) => name)).toEqual([
    '1',
    '2',
    '3',
    '7',
    '9',
  ]);
});

test.each([
  ['early in a turn, it ranks those that had finished', 3, ['sweep', '1', 'crash'], 10],
  ['late in a turn, it ranks that bot too, on the deals that it played', 9, ['sweep', '1', 'crash', '2'], 8],
])('stopped %s', async (_what, stopAt, ranked, games) => {
  const programs = new FakePrograms();
  const names = ['1', 'crash', '2', '3'];
  const tournament = new Tournament(planOf(programs, 1, 10, names));
  programs.onGame = (command, game) =>
    command === '2' && game === stopAt && queueMicrotask(() => tournament.stop());
  const faulted = [];
  await tournament.run({ onOutsideGame: ({ player, fault }) => fault && faulted.push(player) });
  const { complete, strategies } = tournament.report();
  expect(strategies.map((entry) => [entry.name, entry.games])).toEqual(ranked.map((name) => [name, games]));
  expect(tournament.leftOut).toEqual(names.filter((name) => !ranked.includes(name)));
  expect([complete, programs.alive, faulted]).toEqual([false, 0, ['crash', 'crash', 'crash']]);
});

test('in a race, no more bots think at once than there are jobs', async () => {
  const programs = new FakePrograms();
  const benchmark = new Benchmark(planOf(programs, 2));
  await benchmark.run();
  expect(programs.most.thinking).toBe(2);
  expect(untimed(benchmark.report())).toEqual(untimed((await played(1)).report));
});
