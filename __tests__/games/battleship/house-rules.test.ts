import { rosterOf } from '../../../src/core/game/lineup';
import { startMatch } from '../../../src/core/game/match';
import { chanceOf, Random } from '../../../src/core/game/random';
import { beliefOf } from '../../../src/games/battleship/belief';
import { UnnamedBelief } from '../../../src/games/battleship/belief/unnamed';
import { chart } from '../../../src/games/battleship/presentation/charted';
import { cellsOf, placementsOf } from '../../../src/games/battleship/rules/fleet';
import { MISS, UNPROBED } from '../../../src/games/battleship/rules/types';
import { gridseek } from '../../support/cli';
import { matchOf, movesOf, recordingOf, searcherOf, setupOf } from '../../support/games';
import { review } from '../../support/recordings';

const cellsIn = (layout, fleet) => layout.map((placement, ship) => cellsOf(placement, fleet[ship]));

function touch(size, a, b) {
  return a.some((one) =>
    b.some(
      (other) =>
        Math.abs((one % size) - (other % size)) <= 1 &&
        Math.abs(Math.floor(one / size) - Math.floor(other / size)) <= 1,
    ),
  );
}

/** Each as its ships' cells, found without the rules' own predicate. */
function everyLayout({ size, fleet, apart }) {
  const fits = (laid, cells) =>
    laid.every((other) => (apart ? !touch(size, cells, other) : !cells.some((cell) => other.includes(cell))));
  return fleet.reduce(
    (layouts, length) => {
      const ships = placementsOf(size, length).map((placement) => cellsOf(placement, length));
      return layouts.flatMap((laid) =>
        ships.filter((cells) => fits(laid, cells)).map((cells) => [...laid, cells]),
      );
    },
    [[]],
  );
}

/** What a layout would answer to the last of these probes, where hits are unnamed. */
function answerOf(layout, probes) {
  const ship = layout.findIndex((cells) => cells.includes(probes.at(-1)));
  return ship < 0 ? 'miss' : layout[ship].every((cell) => probes.includes(cell)) ? `sunk ${ship}` : 'hit';
}

describe.each([
  { size: 5, fleet: '3,2,2' },
  { size: 5, fleet: '4,3,1' },
  { size: 5, fleet: '3,2,1', apart: true },
  { size: 6, fleet: '3,3' },
])('unnamed hits on %j, against brute force', (typed) => {
  const setup = setupOf('battleship', 'paper', typed);
  const { options } = setup;
  const layouts = everyLayout(options);
  const { painter } = setup.game.present(options);

  test('the chances are exact where counted, never rule out a possible cell, and are close elsewhere', () => {
    const errors = [];
    const checked = { countedTurns: 0, hulls: 0, shadedCells: 0 };
    for (let game = 0; game < 6; game++) {
      const match = matchOf(setup, `brute ${game}`);
      const { view, secret } = match.state;
      const searcher = searcherOf(setup, match, game % 2 ? 'random' : 'hunt');
      const belief = new UnnamedBelief(options, view);
      let fitting = layouts;
      while (match.play(searcher.choose()) === undefined && !view.outcome) {
        const answer = answerOf(cellsIn(secret.layout, options.fleet), view.probes);
        fitting = fitting.filter((layout) => answerOf(layout, view.probes) === answer);
        const exact = Array(view.marks.length).fill(0);
        for (const cell of fitting.flat(2))
          if (view.marks[cell] === UNPROBED) exact[cell] += 1 / fitting.length;

        const [quick, shown] = [belief.update().chances(), belief.shownChances()];
        const gap = (chances) => Math.max(...exact.map((chance, cell) => Math.abs(chance - chances[cell])));
        expect(exact.filter((chance, cell) => chance > 0 && quick[cell] === 0)).toEqual([]);
        errors.push(gap(quick));
        if (fitting.length < 1000) {
          expect(gap(shown)).toBeLessThan(1e-9);
          checked.countedTurns++;
        }

        // A hull that is drawn lies where every layout has it.
        chart(options, view).wrecks.forEach((cells, ship) => {
          if (!cells) return;
          expect(fitting.filter((layout) => layout[ship].join() !== cells.join())).toEqual([]);
          checked.hulls++;
        });
        const picture = painter.picture(view);
        const shaded = exact.filter(
          (_, cell) => picture.mark(cell % options.size, Math.floor(cell / options.size), 0).glyph === '-',
        );
        expect(shaded.filter((chance) => chance > 0)).toEqual([]);
        checked.shadedCells += shaded.length;
      }
    }
    // Each check above would pass if it never had anything to look at.
    expect(checked.countedTurns).toBeGreaterThan(20);
    expect(checked.hulls).toBeGreaterThan(0);
    expect(checked.shadedCells > 0).toBe(options.apart === true);
    // The worst cell's error, on boards so small that the ships crowd each other.
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(options.apart ? 0.15 : 0.1);
  });
});

test('under --apart the deal is uniform over the layouts whose ships do not touch', () => {
  const { options, rules } = setupOf('battleship', 'classic', { size: 5, fleet: '4,1', apart: true });
  const counts = new Map(everyLayout(options).map((layout) => [layout.join(';'), 0]));
  const random = new Random(['apart']);
  for (let deal = 0; deal < 100 * counts.size; deal++) {
    const key = cellsIn(rules.deal(random), options.fleet).join(';');
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(Math.abs(chiSquared / counts.size - 1)).toBeLessThan(0.3);
});

test('until located, ships that keep apart end the search just when one layout fits', () => {
  const setup = setupOf('battleship', 'classic', { size: 5, fleet: '3,2,1', apart: true, until: 'located' });
  const layouts = everyLayout(setup.options);
  for (const name of rosterOf(setup.game).map((strategy) => strategy.name)) {
    const match = matchOf(setup, name);
    const searcher = searcherOf(setup, match, name);
    let fitting = layouts;
    while (!match.view.outcome) {
      const cell = searcher.choose();
      expect(match.play(cell)).toBeUndefined();
      fitting = fitting.filter(
        (layout) =>
          (layout.findIndex((cells) => cells.includes(cell)) + 1 || MISS) === match.view.marks[cell],
      );
      expect(match.view.outcome !== null).toBe(fitting.length === 1);
    }
  }
});

test('under --reports sunk, nothing that anyone is given tells which ship was hit', () => {
  const setup = setupOf('battleship', 'paper');
  const { game, options } = setup;
  const rest = [40, 60, 80].map((start) => ({ start, step: 1 }));
  const given = [
    [0, 20],
    [20, 0],
  ].map((starts) => {
    const match = matchOf(setup, 'twin', [...starts.map((start) => ({ start, step: 1 })), ...rest]);
    const events = [];
    for (const cell of [1, 21, 2, 40, 41, 42]) match.play(cell, events);
    const { view } = match;
    const { painter, narrator } = game.present(options);
    const picture = painter.picture(view);
    const cells = [...view.marks.keys()].map((cell) => [
      picture.mark(cell % 10, Math.floor(cell / 10), 0),
      picture.tile(cell % 10, Math.floor(cell / 10), 0),
    ]);
    const words = [
      narrator.tell(events, view),
      events.map((event) => narrator.log(event.cell, [event], '', view)),
      painter.facts(view),
    ];
    return {
      view,
      events,
      cells,
      words,
      cast: painter.cast(view),
      advice: game.coach.follow(options, view).advise(),
      bot: game.protocol(options).report(events, view),
    };
  });
  expect(given[0]).toEqual(given[1]);
  expect(given[0].bot.slice(-3)).toEqual(['hit 4 1 -1', 'hit 4 2 -1', 'sunk 2']);
});

test('a wreck is drawn only once the answers fix it', () => {
  const { options, rules } = setupOf('battleship', 'paper', { size: 6, fleet: '2,3' });
  const match = startMatch(rules, chanceOf('1', 1), [
    { start: 1, step: 1 },
    { start: 3, step: 6 },
  ]);
  for (const cell of [1, 3, 2]) match.play(cell);
  expect(chart(options, match.view).wrecks).toEqual([undefined, undefined]);
  match.play(7);
  expect(chart(options, match.view).wrecks).toEqual([[1, 2], undefined]);
});

test.each(['paper', 'russian'])(
  'on %s every strategy wins, and a careless game is reviewed to its end',
  async (preset) => {
    const { stdout } = await gridseek(
      `bench battleship --preset ${preset} --games 4 --seed 1 --jobs 1 --format json --strategies sweep,random,hunt,parity,density,strategic,admiral`,
    );
    expect(JSON.parse(stdout).strategies.map(({ wins }) => wins)).toEqual(Array(7).fill(4));
    const setup = setupOf('battleship', preset);
    const [careless, best] = ['random', 'strategic'].map((name) =>
      review(recordingOf(setup, '1', movesOf(setup, '1', name)).recording),
    );
    expect([careless.summary.skill < 0.6, best.summary.skill]).toEqual([true, 1]);
    expect(
      careless.moves.filter(({ reason, loss, luck }) =>
        /NaN|undefined|Infinity/.test(`${reason}${loss}${luck}`),
      ),
    ).toEqual([]);
  },
);

test('only a game with a house rule stores it', () => {
  const headerOf = (preset, typed) =>
    recordingOf(setupOf('battleship', preset, typed), '1', []).recording.header;
  expect(headerOf('russian', { apart: false, reports: 'ship', fleet: '5,4,3,3,2' })).toEqual(
    headerOf('classic'),
  );
  expect(
    [headerOf('classic'), headerOf('standard', { reports: 'sunk' })].map(({ options }) => options),
  ).toEqual([
    { size: 10, fleet: [5, 4, 3, 3, 2], until: 'sunk' },
    { size: 25, fleet: [5, 3], until: 'sunk', reports: 'sunk' },
  ]);
});

test('an input file is dealt and searched under house rules, and ships that touch are refused', async () => {
  const rules = '--size 6 --fleet 3,1 --apart --reports sunk';
  const { stdout: dealt } = await gridseek(`deal battleship ${rules} --games 1 --seed 1`);
  const { stdout, stderr } = await gridseek(`search - ${rules} --strategies strategic`, {
    stdin: `${dealt}(0,0)(0,1)(0,2)(1,3)\n`,
  });
  const [first, , last, punt] = dealt.match(/\(.*?\)/g);
  expect(stdout).toContain(`Submarine found: ${first} to ${last}\nPunt found: ${punt} to ${punt}`);
  expect(stderr).toContain('the submarine and the punt touch');
});

test('the coach faults a faint follow-up by its chance of a hit, and not as a hunting probe', () => {
  const setup = setupOf('battleship', 'russian');
  const starts = [62, 60, 76, 12, 64, 28, 7, 59, 96, 25];
  const layout = starts.map((start) => ({ start, step: [76, 7, 59, 96, 25].includes(start) ? 1 : 10 }));
  const match = startMatch(setup.rules, chanceOf('1', 1), layout);
  for (const cell of [44, 22, 66, 37, 51, 73]) match.play(cell);
  const { flaw, habit } = setup.game.coach.follow(setup.options, match.view, 'plain').grade(12).fault;
  expect(flaw).toMatch(/^It had an? \d+% chance of hitting a ship already hit\.$/);
  expect(habit.lesson).toBe('closing-in');
});

test('search takes the preset that dealt its file', async () => {
  const dealt = await gridseek('deal battleship --preset russian --games 1 --seed 1');
  const { status, stdout } = await gridseek('search - --preset russian --strategies sweep', {
    stdin: dealt.stdout,
  });
  expect([status, stdout.match(/ found: /g).length]).toEqual([0, 10]);
});

test.each(['paper', 'russian'])(
  'on %s, a belief that follows each answer equals a fresh one to the last bit',
  (preset) => {
    const setup = setupOf('battleship', preset);
    for (const name of ['strategic', 'hunt', 'sweep']) {
      const match = matchOf(setup, name);
      const searcher = searcherOf(setup, match, name);
      const following = beliefOf(setup.options, match.view);
      do {
        expect([...following.update().chances()]).toEqual([
          ...beliefOf(setup.options, match.view).update().chances(),
        ]);
        match.play(searcher.choose());
      } while (!match.view.outcome);
    }
  },
);
