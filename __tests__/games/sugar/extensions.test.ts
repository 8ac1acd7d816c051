import fc from 'fast-check';
import { matchOf, recordingOf, searcherOf, setupOf, sugarOptions } from '../../support/games';
import { parseRecording, verify } from '../../support/recordings';

/** The geometry once more, apart from the product's. */
function geometry({ size, depth, dimensions }) {
  const extents = [size, size, depth, depth].slice(0, dimensions);
  const place = (cell) =>
    extents.map(
      (extent, axis) => Math.floor(cell / extents.slice(0, axis).reduce((a, b) => a * b, 1)) % extent,
    );
  const gaps = (a, b) => place(a).map((value, axis) => place(b)[axis] - value);
  const distance = (a, b) => gaps(a, b).reduce((sum, gap) => sum + Math.abs(gap), 0);
  const cells = extents.reduce((a, b) => a * b);
  const offsets = [1, size, size * size, size * size * depth].flatMap((stride) => [stride, -stride]);
  const beside = (cell) =>
    offsets.map((offset) => cell + offset).filter((to) => to >= 0 && to < cells && distance(cell, to) === 1);
  return { place, gaps, distance, cells, beside };
}

/** Plays a game with hints now and then, and shows `check` each event with the state just before it. */
function forAnyEvent(check, numRuns = 25) {
  fc.assert(
    fc.property(sugarOptions, fc.string(), (options, seed) => {
      const setup = setupOf('sugar', 'classic', options);
      const match = matchOf(setup, seed);
      const shadow = matchOf(setup, seed).state;
      const searcher = searcherOf(setup, match, 'patrol');
      const context = { options: setup.options, ...geometry(setup.options), ...shadow, memory: {} };
      for (let turn = 0; turn < 70 && !match.view.outcome; turn++) {
        const events = [];
        match.play(turn % 7 === 3 ? 'hint' : searcher.choose(), events);
        for (const event of events) {
          check(event, context, events);
          setup.rules.apply(shadow, event);
        }
      }
    }),
    { numRuns },
  );
}

test('every open cell can be reached, and everyone starts where the rules say', () => {
  const crowded = sugarOptions.map((options) => ({ ...options, walls: 20, pitfalls: 5 }));
  fc.assert(
    fc.property(fc.oneof(sugarOptions, crowded), fc.string(), (options, seed) => {
      const { cells, beside, distance } = geometry(options);
      const { view, secret } = matchOf(setupOf('sugar', 'classic', options), seed).state;
      const blocked = new Set([...secret.walls, ...secret.pits]);
      const reached = new Set([view.camp]);
      for (const cell of reached) for (const next of beside(cell)) if (!blocked.has(next)) reached.add(next);
      expect(reached.size).toBe(cells - options.walls - options.pitfalls);
      expect(distance(view.camp, secret.sugar)).toBeGreaterThanOrEqual(5);
      expect(view.predators.filter((cell) => distance(view.camp, cell) >= 4)).toHaveLength(options.predators);
      expect([secret.sugar, ...view.predators, ...view.poachers].filter((cell) => blocked.has(cell))).toEqual(
        [],
      );
    }),
    { numRuns: 40 },
  );
});

test('nobody enters a wall, and only the player enters camp or a pit', () => {
  const seen = new Set();
  forAnyEvent((event, { secret, view, distance }) => {
    seen.add(event.type);
    if (event.type === 'step') expect(secret.walls.has(event.to)).toBe(false);
    const animals = event.secret ? [event.to] : (event.cells ?? []);
    expect(
      animals.filter((cell) => cell === view.camp || secret.walls.has(cell) || secret.pits.has(cell)),
    ).toEqual([]);
    if (event.cells)
      expect(event.cells.filter((cell, index) => distance(cell, view[event.type][index]) > 1)).toEqual([]);
  });
  expect([...seen]).toEqual(expect.arrayContaining(['step', 'wander', 'predators', 'poachers']));
});

test('Sugar obeys his step rules', () => {
  const seen = new Set();
  forAnyEvent((event, { options, secret, view, gaps, distance, memory }, events) => {
    if (event.type === 'hide') {
      expect(distance(event.to, view.player)).toBeGreaterThanOrEqual(5);
      memory.left = undefined;
    }
    if (event.type !== 'wander') return;
    const steps = events.filter(({ type }) => type === 'wander').length;
    expect(steps).toBeLessThanOrEqual(options.restless ? 3 : 1);
    const [across, down] = gaps(secret.sugar, event.to).map(Math.abs);
    const length = distance(secret.sugar, event.to);
    expect(length === 1 || (options.diagonal && length === 2 && across === 1 && down === 1)).toBe(true);

    memory.left ??= new Map();
    const age = view.turns - memory.left.get(event.to);
    if (options.trail === 'permanent') expect(age).toBeNaN();
    else if (options.trail > 0 && age >= 0) expect(age).toBeGreaterThan(options.trail);
    memory.left.set(secret.sugar, view.turns);
    seen.add(`${steps} steps`).add(`length ${length}`);
    if (age === options.trail + 1 && options.trail > 0) seen.add('trail decayed');
  });
  expect([...seen].sort()).toEqual([
    '1 steps',
    '2 steps',
    '3 steps',
    'length 1',
    'length 2',
    'trail decayed',
  ]);
});

test('hints and warmth are true', () => {
  const headings = {
    left: [0, -1],
    right: [0, 1],
    up: [1, -1],
    down: [1, 1],
    descend: [2, -1],
    climb: [2, 1],
    out: [3, -1],
    in: [3, 1],
  };
  const seen = new Set();
  forAnyEvent(({ type, warmth, tip }, { secret, view, distance, gaps, place }) => {
    const away = distance(view.player, secret.sugar);
    if (type === 'warmth') expect(warmth).toBe(away <= 2 ? 'hot' : away <= 4 ? 'warm' : 'cold');
    if (type !== 'hint') return;
    seen.add(tip.kind);
    if (tip.kind === 'direction') {
      const [axis, sign] = headings[tip.value];
      expect(Math.sign(gaps(view.player, secret.sugar)[axis])).toBe(sign);
    } else {
      expect(tip.value).toBe(
        { distance: away, column: place(secret.sugar)[0], row: place(secret.sugar)[1] }[tip.kind],
      );
    }
  });
  expect(seen.size).toBe(4);
});

test("the view holds only the walls and pits that were met, and none of Sugar's steps", () => {
  forAnyEvent((event, { view, memory }) => {
    memory.met ??= [];
    expect([...view.walls, ...view.pits].sort()).toEqual([...new Set(memory.met)].sort());
    expect(view.history.at(-1)?.secret).toBeUndefined();
    if (event.type === 'wall' || event.type === 'pit') memory.met.push(event.cell);
  }, 15);
});

test('whole games with every kind of event are recorded, and verify', () => {
  const seen = new Set();
  const setup = setupOf('sugar', 'classic', {
    walls: 12,
    pitfalls: 4,
    poachers: 5,
    battle: true,
    trail: 10,
    restless: true,
    diagonal: true,
  });
  for (let game = 0; game < 12; game++) {
    const match = matchOf(setup, `whole ${game}`);
    const searcher = searcherOf(setup, match, 'patrol');
    const moves = ['hint', 'cheat', 'wait'];
    moves.forEach((move) => match.play(move));
    while (!match.view.outcome) match.play(moves[moves.push(searcher.choose()) - 1]);
    const { recording } = parseRecording(
      Buffer.from(recordingOf(setup, `whole ${game}`, moves).recording.toText()),
    );
    expect(verify(recording)).toBe(true);
    expect(recording.stateAfter()).toEqual(match.state);
    for (const { events } of recording.turns) for (const { type } of events) seen.add(type);
  }
  const everyKind =
    'carry cheat end escape found hide hint pit poachers predators round step stopped tell wait wall wander warmth';
  expect([...seen].sort().join(' ')).toBe(everyKind);
});
