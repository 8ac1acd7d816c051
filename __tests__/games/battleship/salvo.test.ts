import fc from 'fast-check';
import { startMatch } from '../../../src/core/game/match';
import { chanceOf, Random } from '../../../src/core/game/random';
import { resolveOptions, setUp } from '../../../src/core/game/setup';
import { meanOf } from '../../../src/core/numbers';
import { coach } from '../../../src/games/battleship/coach';
import { duel, opponentNamed } from '../../../src/games/battleship/duel';
import { Gunner, LADDER, OPPONENTS } from '../../../src/games/battleship/duel/opponents';
import { chooseVolley, shotsLeft } from '../../../src/games/battleship/duel/salvo';
import { Dealer } from '../../../src/games/battleship/rules/fleet';
import { storyOf } from '../../../src/replay/story';
import { matchOf, recordingOf, setupOf } from '../../support/games';
import { review } from '../../support/recordings';

const ROWS = [0, 20, 40, 60, 80].map((start) => ({ start, step: 1 }));
const salvoOf = (against, preset = 'classic', typed = {}) =>
  setUp(duel, resolveOptions(duel, preset, { ...typed, salvo: 'on', ...opponentNamed(against) }));

/** The volleys of five that a strategy takes to sink the fleet of a solo game. */
function volleysToSink(name, preset, seed, typed = {}) {
  const match = matchOf(setupOf('battleship', preset, { ...typed, until: 'sunk' }), seed);
  const gunner = new Gunner(salvoOf(name, preset, typed).options, chanceOf(seed, 1));
  const { view } = match;
  let volleys = 0;
  for (; !view.outcome; volleys++) {
    const cells = gunner.volley(view, Math.min(5, view.marks.length - view.moves));
    expect(cells.filter((cell, index) => view.marks[cell] !== 0 || cells.indexOf(cell) < index)).toEqual([]);
    for (const cell of cells) match.play(cell);
  }
  return volleys;
}

test('a turn is a shot for each ship afloat, or every cell left if there are fewer', () => {
  const match = startMatch(salvoOf('friend').rules, chanceOf('1', 1), [ROWS, ROWS]);
  const turnAfter = (cells) => (
    cells.forEach((cell) => match.play(cell)),
    [match.view.turn, shotsLeft(match.view)]
  );
  expect([turnAfter([]), turnAfter([80, 81]), turnAfter([9, 19, 29]), turnAfter([9, 19, 29, 39])]).toEqual([
    [0, 5],
    [0, 3],
    [1, 4],
    [0, 5],
  ]);

  const boats = [21, 22, 23, 24].map((start) => ({ start, step: 1 }));
  const small = startMatch(
    salvoOf('friend', 'classic', { size: '5', fleet: '1,1,1,1' }).rules,
    chanceOf('1', 1),
    [boats, boats],
  );
  while (small.view.moves < 24 || small.view.turn === 1)
    small.play(small.view.searches[small.view.turn].moves);
  expect([small.view.outcome, shotsLeft(small.view)]).toEqual([null, 1]);
});

test.each(OPPONENTS.map(({ name }) => name))(
  '%s fires only legal volleys, under every house rule',
  (name) => {
    const typed = fc.record({
      size: fc.constantFrom('6', '7'),
      fleet: fc.constantFrom('3,2', '4,2,1', '2,2,1,1'),
      apart: fc.constantFrom('on', 'off'),
      reports: fc.constantFrom('ship', 'sunk'),
    });
    fc.assert(
      fc.property(typed, fc.string(), (rules, seed) =>
        expect(volleysToSink(name, 'classic', seed, rules)).toBeLessThanOrEqual(10),
      ),
      { numRuns: 12 },
    );
  },
);

test.each(['classic', 'paper'])(
  'on %s, the rungs keep their order, and none wastes its volleys',
  (preset) => {
    const [random, hunt, parity, density, admiral] = LADDER.map(({ name }) =>
      meanOf(Array.from({ length: 30 }, (_, seed) => volleysToSink(name, preset, `salvo ${seed}`))),
    );
    expect([random > hunt, hunt > parity, parity > Math.max(density, admiral)]).toEqual([true, true, true]);
    // Hearing every answer at once, density needs nine or ten volleys' worth of shots.
    expect([hunt < 0.8 * random, Math.max(density, admiral) < 12]).toEqual([true, true]);
  },
);

test('the coach never faults a shot for an answer from its own volley, and advises a whole one', () => {
  const { options, rules } = salvoOf('hunt');
  const hidingAt44 = ROWS.with(2, { start: 43, step: 1 });
  const grades = [ROWS, hidingAt44].map((fleet) => {
    const match = startMatch(rules, chanceOf('1', 1), [new Dealer(options).deal(new Random(['own'])), fleet]);
    const judge = duel.coach.follow(options, match.view);
    expect(judge.advise().reason).toMatch(/^With it:( [A-J]\d+){4}\.$/);
    match.play(44);
    const { best, loss, blind } = judge.grade(66);
    return { hasHit: match.view.searches[0].marks[44] > 0, best, avoidable: (loss - blind).toFixed(6) };
  });
  expect(grades).toEqual([
    { ...grades[1], hasHit: false },
    { ...grades[0], hasHit: true },
  ]);
});

test('what it costs to fire blind is neither a mistake nor bad luck', () => {
  const setup = salvoOf('friend');
  const stories = Array.from({ length: 12 }, (_, deal) => {
    const match = matchOf(setup, `blind ${deal}`);
    const [{ view }, moves] = [match, []];
    const choose = (search) => coach.follow(setup.options, search).advise().move;
    while (!view.outcome) {
      for (const cell of chooseVolley(setup.options, view.searches[view.turn], shotsLeft(view), choose))
        if (!view.outcome) moves.push((match.play(cell), setup.rules.writeMove(cell)));
    }
    const reviewed = review(recordingOf(setup, `blind ${deal}`, moves).recording);
    expect([reviewed.summary.skill, reviewed.summary.mistakes]).toEqual([1, 0]);
    return storyOf(reviewed);
  });
  const meanShare = (wanted) =>
    meanOf(stories.map(({ shares }) => shares.find(({ label }) => label.endsWith(wanted)).moves));
  expect([meanShare('salvos') > 3, Math.abs(meanShare('luck')) < 3]).toEqual([true, true]);
});
