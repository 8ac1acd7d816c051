import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { resolveOptions, setUp } from '../../src/core/game/setup';
import { sumOf } from '../../src/core/numbers';
import { findGame } from '../../src/games';
import { duel, opponentNamed } from '../../src/games/battleship/duel';
import { curveOf } from '../../src/replay/curve';
import { amountOf } from '../../src/replay/review-words';
import { storyOf } from '../../src/replay/story';
import { costOf, scoreOf } from '../../src/stats/score';
import { BAD_PLAYERS, playedBadly } from '../support/bad-players';
import { gridseek } from '../support/cli';
import { tempDir } from '../support/folder';
import { ARBITRARY, matchOf, movesOf, recordingOf, searcherOf, setupOf } from '../support/games';
import { review, reviewOf } from '../support/recordings';

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

describe.each(Object.entries(ARBITRARY))('the account of %s', (name, arbitrary) => {
  it('adds up move by move and as a whole, under any rules, and so does its story', () => {
    const ending = fc.constantFrom([], [name === 'rescue' ? 'return' : 'give up']);
    const moves = fc.array(arbitrary.move, { minLength: 1, maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(arbitrary.options, moves, ending, (options, typed, last) => {
        const setup = setUp(findGame(name), options);
        const { recording, match } = recordingOf(setup, 'account', [...typed, ...last]);
        const reviewed = review(recording);
        const { expected, loss, luck, finish, lossUnit, luckUnit } = reviewed.summary;
        const most = setup.rules.mostMoves(recording.stateAfter(0).view);
        if (match.view.outcome) expect(finish).toBe(costOf(scoreOf(match.view), most));
        // Rescue's largest grid leaves a number no digits for fractions.
        const error = 0.02 + finish * 1e-14;
        expect([Math.abs(expected + loss - luck - finish) <= error, luckUnit]).toEqual([true, lossUnit]);
        reviewed.moves.forEach((move, index) => {
          const next = reviewed.moves[index + 1]?.expected ?? finish;
          expect(Math.abs(move.expected + move.loss - move.luck - next)).toBeLessThanOrEqual(
            error + move.expected * 1e-14,
          );
        });
        const { shares, excess, lines } = storyOf(reviewed);
        expect(sumOf(shares.map((share) => share.moves))).toBeCloseTo(excess, 0);
        expect(lines.join()).not.toMatch(/NaN|undefined|Infinity/);
      }),
      { numRuns: name === 'sugar' ? 3 : 40, seed: 26 },
    );
  });
});

// The full run, with the house rules, is `npm run bench -- coach`.
test.each([
  ['battleship', 'classic', 12],
  ['rescue', 'ranges', 12],
  ['sugar', 'classic', 10],
])(
  "%s's skill puts its strategies in their true order, and their luck is within noise of zero",
  (game, preset, games) => {
    const setup = setupOf(game, preset);
    const ranked = setup.game.strategies
      .map(({ name }) => {
        const summaries = Array.from(
          { length: games },
          (_, deal) => reviewOf(setup, `skill ${deal}`, name).summary,
        );
        const [cost, skill, luck] = ['finish', 'skill', 'luck'].map((key) =>
          mean(summaries.map((summary) => summary[key])),
        );
        const noise = Math.sqrt(mean(summaries.map((summary) => (summary.luck - luck) ** 2)) / (games - 1));
        return { name, cost, skill, isFair: Math.abs(luck) < 3 * noise };
      })
      .sort((a, b) => a.cost - b.cost);
    const misordered = ranked.flatMap((one) =>
      ranked.filter((other) => other.cost > 1.15 * one.cost && other.skill >= one.skill),
    );
    expect([misordered, ranked.filter(({ isFair }) => !isFair)]).toEqual([[], []]);
    expect([ranked[0].skill > 0.95, ranked.at(-1).skill < 0.5]).toEqual([true, true]);
  },
);

test('each side of a duel has its own account, and the side that was cut short ends where it was expected to', async () => {
  const setup = setUp(duel, resolveOptions(duel, 'classic', opponentNamed('friend')));
  const match = matchOf(setup, 'friends');
  const searchers = ['hunt', 'strategic'].map((name, seat) =>
    searcherOf(setupOf('battleship'), { view: match.view.searches[seat], chance: match.chance }, name),
  );
  const moves = [];
  while (!match.view.outcome) {
    const move = searchers[match.view.turn].choose();
    match.play(move);
    moves.push(setup.rules.writeMove(move));
  }
  const path = join(tempDir(), 'duel.jsonl');
  writeFileSync(path, recordingOf(setup, 'friends', moves).recording.toText());
  const { summary, opponent } = JSON.parse((await gridseek(['review', path, '--format', 'json'])).stdout);
  const shots = match.view.searches.map((search) => search.moves);
  expect([summary.result, summary.finish > shots[0], summary.loss > 3]).toEqual(['open', true, true]);
  expect(summary.expected + summary.loss - summary.luck).toBeCloseTo(summary.finish, 1);
  expect(opponent).toMatchObject({ player: 'Friend', summary: { result: 'won', finish: shots[1], loss: 0 } });
  expect((await gridseek(['review', path])).stdout).toMatch(
    /^Ada:\nOn course for [^]+\nFriend:\nWon in \d+ shots/,
  );
});

test('being caught is told as the move that lost the game, and the rest keeps its own scale', () => {
  const { setup, stray } = BAD_PLAYERS.find(({ name }) => name === 'stepping into danger');
  const gambleOnce = (deal) => {
    let gamble;
    return playedBadly(setup, `caught ${deal}`, (position) =>
      gamble ? undefined : (gamble = stray(position)),
    );
  };
  const games = Array.from({ length: 12 }, (_, deal) => review(gambleOnce(deal)));
  const caught = games.find(({ summary }) => summary.result === 'lost');
  const [{ lines, shares }, curve] = [storyOf(caught), curveOf(caught)];
  expect(lines[0]).toMatch(
    new RegExp(`^Move ${caught.moves.length} lost the game\\. An? \\d+% risk of being caught`),
  );
  expect([caught.summary.finish, curve.marks.at(-1).kind]).toEqual([1000, 'fatal']);
  expect(Math.max(curve.most, ...shares.map(({ moves }) => Math.abs(moves)))).toBeLessThan(100);
  const escaped = games.find(({ summary }) => summary.result === 'won' && summary.loss > 200);
  expect(storyOf(escaped).lines[1]).toMatch(
    /^Why: \D*(\d{1,2}\.\d\D+)+Besides, \d moves? risked the whole game\.$/,
  );
});

const summaryOf = (game, moves, options = {}) =>
  review(recordingOf(setupOf(game, undefined, options), 'idle', moves).recording).summary;

test('doing nothing has no skill', () => {
  const waiting = summaryOf('sugar', Array(60).fill('wait'));
  expect([waiting.skill < 0.1, waiting.habits[0].name]).toEqual([true, 'standing still']);
  expect(
    [summaryOf('battleship', ['give up']), summaryOf('rescue', ['return']), summaryOf('sugar', ['win'])].map(
      ({ skill }) => skill,
    ),
  ).toEqual([0, 0, 0]);
  expect(summaryOf('battleship', []).skill).toBeNull();
});

test('giving up loses the game, unless nothing could be done', () => {
  const early = summaryOf('battleship', ['4,4', '5,5', 'give up']);
  expect([early.finish, early.loss > 150, early.skill < 0.1, early.unplayed > 30]).toEqual([
    200,
    true,
    true,
    true,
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

test('a move has a loss exactly when another is named as best, even a slight one or giving up', () => {
  const cells = ['4,4', '5,5', '3,3', '6,6', '0,0', '2,7', 'give up'];
  const { moves } = review(recordingOf(setupOf('battleship'), 'loss', cells).recording);
  expect(moves.filter(({ move, best, loss }) => (move === best) !== (loss === 0))).toEqual([]);
  expect(moves.some(({ verdict, loss }) => verdict === 'best' && loss !== 0)).toBe(true);
});
