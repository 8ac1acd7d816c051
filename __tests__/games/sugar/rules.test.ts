import { matchOf, setupOf } from '../../support/games';

const cell = (label) => (Number(label.slice(1)) - 1) * 10 + label.charCodeAt(0) - 65;

/** A 10x10 jungle with camp at A1. Sugar is walled into a far corner unless he is placed. */
function jungle(
  { camp = 'A1', sugar = 'J10', walls = ['I10', 'J9'], ...others },
  options = {},
  seed = 'test',
) {
  const setup = setupOf('sugar', 'classic', options);
  const lists = Object.entries({ predators: [], poachers: [], pits: [], walls, ...others });
  const board = {
    camp: cell(camp),
    sugar: cell(sugar),
    ...Object.fromEntries(lists.map(([key, labels]) => [key, labels.map(cell)])),
  };
  const match = matchOf(setup, seed, board);
  const { controls } = setup.game.present(setup.options);
  const enter = (...texts) => {
    let message;
    for (const text of texts) {
      const plan = controls.plan(text.toLowerCase(), match.view);
      let step = plan.next();
      while (!step.done && (message = match.play(step.value)) === undefined) step = plan.next();
      if (step.done) message = step.value;
    }
    return message;
  };
  return { enter, view: match.view, secret: match.state.secret };
}

/** Sugar at B1, where camp and two walls keep him still. */
const CORNERED = { sugar: 'B1', walls: ['C1', 'B2'] };

describe('points', () => {
  test('are 100 for the find and 10 for each spare guess, less 50 a hint', () => {
    const { enter, view } = jungle(CORNERED);
    enter('hint', 'east');
    expect(view).toMatchObject({ carrying: true, points: 50, moves: 1 });
    enter('west');
    expect(view.outcome).toEqual({ won: true, ending: 'home', points: 100 + 10 * 98 - 50 });
  });

  test('never go below 0', () => {
    const { enter, view } = jungle({});
    enter('hint', 'hint', 'give up');
    expect(view.outcome).toEqual({ won: false, ending: 'gave up', points: 0 });
  });
});

test('the buttons use no turn', () => {
  const { enter, view } = jungle({});
  enter('hint', 'cheat');
  expect(view.glimpse).toBe(cell('J10'));
  enter('win');
  expect(view).toMatchObject({ moves: 0, outcome: { won: true } });
});

test('night falls after 5 guesses a cell', () => {
  const { enter, view } = jungle({});
  enter(...Array(499).fill('wait'));
  expect(view.outcome).toBeNull();
  enter('wait');
  expect(view.outcome.ending).toBe('nightfall');
});

test('a predator comes before a find', () => {
  const { enter, view } = jungle({ ...CORNERED, predators: ['B1'] });
  enter('right');
  expect(view).toMatchObject({ everFound: false, outcome: { ending: 'caught' } });
});

test('a predator that is within 4 of a carried Sugar closes in three times in four, given two such steps of four', () => {
  let closer = 0;
  for (let game = 0; game < 1000; game++) {
    const { enter, view } = jungle({ ...CORNERED, predators: ['D3'] }, {}, `chase ${game}`);
    enter('right');
    if ([cell('C3'), cell('D2')].includes(view.predators[0])) closer++;
  }
  expect(Math.abs(closer - 750)).toBeLessThan(45);
});

test('an unseen wall costs a guess once, and is then refused like the edge', () => {
  const { enter, view } = jungle({ walls: ['B1'] });
  enter('right');
  expect([enter('right'), enter('up'), enter('straight')]).toEqual([
    expect.stringContaining('impassable'),
    expect.stringContaining('edge'),
    expect.stringContaining('no last step'),
  ]);
  expect(view).toMatchObject({ moves: 1, player: 0 });
});

test('a pit restarts the search, even with Sugar in hand, and the count goes on', () => {
  const { enter, view } = jungle({ sugar: 'B1', walls: ['C1'], pits: ['B2'] });
  enter('right', 'down');
  expect(view).toMatchObject({ player: 0, carrying: false, moves: 2, pits: new Set([cell('B2')]) });
  expect(view.searched.filter(Boolean)).toHaveLength(1);
});

test('a poacher costs 3 guesses, and a carried Sugar slips away', () => {
  const { enter, view } = jungle({ sugar: 'B1', walls: ['B2', 'D1', 'C2'], poachers: ['C1'] });
  enter('right');
  expect(view).toMatchObject({ everFound: true, carrying: false, moves: 4 });
});

describe('the battle', () => {
  test('stills the jungle, costs no guesses, and is lost by hugging alone', () => {
    const { enter, view } = jungle({ ...CORNERED, predators: ['H8'] }, { battle: true });
    enter('right');
    expect(enter('left')).toMatch(/won over first/);
    enter(...Array(7).fill('hug'));
    expect(view).toMatchObject({
      moves: 1,
      predators: [cell('H8')],
      battle: null,
      carrying: false,
      points: 100,
    });
  });

  test('is won far more often by reading his mood than by luck', () => {
    const remedies = { hungry: 'feed', sleepy: 'sing', playful: 'tickle' };
    const winsBy = (choose) =>
      Array.from({ length: 200 }).filter((_, game) => {
        const { enter, view } = jungle(CORNERED, { battle: true }, `battle ${game}`);
        enter('right');
        while (view.battle) enter(choose(view));
        return view.carrying;
      }).length;
    expect(winsBy((view) => remedies[view.battle.tell[0]])).toBeGreaterThan(160);
    expect(winsBy((view) => Object.values(remedies)[view.rounds % 3])).toBeLessThan(70);
  });
});

describe('a walk to a far cell', () => {
  test('costs a guess a step', () => {
    const { enter, view } = jungle({});
    enter('D3');
    expect(view).toMatchObject({ player: cell('D3'), moves: 5 });
  });

  test('stops when the warmth changes', () => {
    const { enter, view } = jungle({ sugar: 'J1', walls: ['I1', 'J2'] });
    expect(enter('H1')).toMatch(/getting warmer/);
    expect(view.player).toBe(cell('F1'));
  });

  test('stops at a wall, and then goes round it', () => {
    const { enter, view } = jungle({ walls: ['C1', 'I10', 'J9'] });
    enter('E1');
    expect(view.player).toBe(cell('B1'));
    enter('E1');
    expect(view.player).toBe(cell('E1'));
  });

  test('stops beside a predator while a hidden wall could leave the player there', () => {
    const walkAway = (options) => {
      const { enter, view } = jungle({ camp: 'E5', predators: ['D5'] }, options);
      return [enter('G5'), view.moves > 0];
    };
    expect(walkAway({ walls: 2 })).toEqual([expect.stringContaining('hidden wall'), false]);
    expect(walkAway({ walls: 0 })[1]).toBe(true);
  });

  test('stops short of a step that would end beside a predator', () => {
    const { enter, view } = jungle({ predators: ['C1'] });
    expect(enter('F1')).toMatch(/predator/);
    expect(view.moves).toBe(0);
  });

  test('is refused outside the jungle', () => {
    expect(['K1', 'A11', 'A0', 'B2.2'].map((text) => jungle({}).enter(text))).toEqual(
      Array(4).fill(expect.stringContaining('outside')),
    );
  });
});

test('a hint does not change where Sugar goes', () => {
  const [plain, hinted] = [jungle({ sugar: 'F6' }), jungle({ sugar: 'F6' })];
  plain.enter('wait', 'wait', 'wait');
  hinted.enter('wait', 'hint', 'wait', 'wait');
  expect(plain.secret.path.flat()).toHaveLength(4);
  expect(hinted.secret.path).toEqual(plain.secret.path);
});

test.each([
  [{ trail: 10 }, /trail/i],
  [{ restless: true }, /restless/i],
  [{ diagonal: true }, /diagonal/i],
  [{ walls: 1 }, /wall/i],
  [{ pitfalls: 1 }, /pit/i],
  [{ poachers: 1 }, /poacher/i],
  [{ battle: true }, /battle/i],
])('%j, and only that, adds its entry to the legend and its line to the rules', (extension, word) => {
  const mentions = ({ game, options }) => {
    const { painter, narrator } = game.present(options);
    return [painter.legend(false), narrator.manual()].map((part) => word.test(JSON.stringify(part)));
  };
  expect(mentions(setupOf('sugar', 'classic', extension))).toEqual([true, true]);
  expect(mentions(setupOf('sugar'))).toEqual([false, false]);
});

test.each(['predators', 'poachers', 'walls', 'pitfalls'])(
  'too many %s are refused with the reason',
  (key) => {
    expect(() => setupOf('sugar', 'classic', { [key]: 21 })).toThrow(
      /too many to play with: a jungle of 100 cells/,
    );
  },
);
