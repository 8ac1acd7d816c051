import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { amountOf, describeSkill } from '../../src/replay/review-words';
import { costOf, scoreOf } from '../../src/stats/score';
import { gridseek } from '../support/cli';
import { tempDir } from '../support/folder';
import { movesOf, recordingOf, setupOf } from '../support/games';
import { review } from '../support/recordings';

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

function played(setup, name, games) {
  const reviews = Array.from({ length: games }, (_, game) => {
    const { recording, match } = recordingOf(setup, `skill ${game}`, movesOf(setup, `skill ${game}`, name));
    const cost = costOf(scoreOf(match.view), setup.rules.mostMoves(recording.stateAfter(0).view));
    return { cost, won: match.view.outcome.won, ...review(recording).summary };
  });
  const meanOf = (key) => mean(reviews.map((summary) => summary[key]));
  return {
    name,
    cost: meanOf('cost'),
    skill: meanOf('skill'),
    loss: meanOf('loss'),
    finishes: reviews.every(({ won }) => won),
  };
}

// The full run, over 100 deals of every preset, is `npm run bench -- coach`.
test.each([
  ['battleship', 'classic', 32],
  ['rescue', 'ranges', 20],
  ['sugar', 'classic', 10],
])(
  "%s's skill puts its strategies in their true order, and its loss is about their gap",
  (game, preset, games) => {
    const setup = setupOf(game, preset);
    const ranked = setup.game.strategies
      .map(({ name }) => played(setup, name, games))
      .sort((a, b) => a.cost - b.cost);
    const [best] = ranked;
    const misordered = ranked.flatMap((one) =>
      ranked.filter((other) => other.cost > 1.1 * one.cost && other.skill >= one.skill),
    );
    const trailing = ranked.filter(({ cost, finishes }) => finishes && cost > 1.1 * best.cost);
    expect(misordered).toEqual([]);
    expect(
      trailing.filter(({ loss, cost }) => !(loss > (cost - best.cost) / 2 && loss < 2 * (cost - best.cost))),
    ).toEqual([]);
    expect(ranked.filter(({ name, skill }) => ['random', 'sweep'].includes(name) && skill >= 0.5)).toEqual(
      [],
    );
    expect([best.skill > 0.95, ranked.at(-1).skill < 0.5]).toEqual([true, true]);
  },
);

const summaryOf = (game, moves, options = {}) =>
  review(recordingOf(setupOf(game, undefined, options), 'idle', moves).recording).summary;

test('doing nothing has no skill', () => {
  const waiting = summaryOf('sugar', Array(60).fill('wait'));
  expect([waiting.skill < 0.1, waiting.habits[0].name]).toEqual([true, 'waiting in camp']);
  expect(
    [summaryOf('battleship', ['give up']), summaryOf('rescue', ['return']), summaryOf('sugar', ['win'])].map(
      ({ skill }) => skill,
    ),
  ).toEqual([0, 0, 0]);
  expect(summaryOf('battleship', []).skill).toBeNull();
});

test('giving up loses what was left to do, unless nothing could be done', () => {
  const early = summaryOf('battleship', ['4,4', '5,5', 'give up']);
  expect([early.loss, early.skill < 0.1, describeSkill(early)]).toEqual([
    0,
    true,
    expect.stringContaining('left with about'),
  ]);
  expect(summaryOf('rescue', ['return'], { disabled: '1,1', rescuer: '2,1', attempts: 5 }).skill).toBe(1);
});

test.each([
  [1, 'moves', '1 move'],
  [0.42, 'probes', '0.4 of a probe'],
  [2.5, 'guesses', '2.5 guesses'],
  [0.98, 'guesses', '1 guess'],
])('%s %s reads "%s"', (value, unit, text) => expect(amountOf(value, unit)).toBe(text));

test('a review of many games sums up each player, names the costliest habit, and survives a bad file', async () => {
  const setup = setupOf('battleship');
  const files = ['hunt', 'hunt', 'strategic'].map((name, index) => {
    const { recording } = recordingOf(setup, `many ${index}`, movesOf(setup, `many ${index}`, name));
    const path = join(tempDir(), 'game.jsonl');
    writeFileSync(path, recording.toText().replace('"Ada"', `"${name}"`));
    return path;
  });
  const { status, stdout, stderr } = await gridseek([
    'review',
    ...files,
    'missing.jsonl',
    '--format',
    'json',
  ]);
  const { players, files: each } = JSON.parse(stdout);
  expect([status, stderr]).toEqual([1, expect.stringContaining('missing.jsonl')]);
  expect(players).toMatchObject([
    { player: 'hunt', games: 2, skill: mean(each.slice(0, 2).map(({ summary }) => summary.skill)) },
    { player: 'strategic', skill: 1, habits: [] },
  ]);
  expect((await gridseek(['review', ...files])).stdout).toContain(
    `Costliest habit: ${players[0].habits[0].name}`,
  );
});
