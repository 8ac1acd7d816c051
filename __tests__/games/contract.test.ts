import fc from 'fast-check';
import { publicEvents } from '../../src/core/game/rules';
import { games } from '../../src/games';
import { Track } from '../../src/replay/track';
import { ARBITRARY, matchOf, recordingOf, setupOf } from '../support/games';
import { parseRecording, verify } from '../support/recordings';

const spriteNumbers = new Map();
const numberOf = (sprite) =>
  spriteNumbers.get(sprite) ?? spriteNumbers.set(sprite, spriteNumbers.size).get(sprite);
const lookOf = ({ ground, scenery, sprites, tag }) =>
  [ground, scenery && numberOf(scenery), sprites.map(numberOf), tag?.text].join();

/** Everything that a person or a bot is shown. */
function shown(setup, view, events) {
  const { painter, narrator } = setup.game.present(setup.options);
  const { focus, mark, tile, landmarks, columns, rows, panes } = painter.picture(view);
  const near = (axis, at) =>
    Array.from({ length: 27 }, (_, i) => at + i - 13).filter((v) => v >= axis.least && v <= axis.most);
  const cells = panes.flatMap((_, pane) =>
    near(rows, focus.y).map((y) =>
      near(columns, focus.x)
        .map((x) => mark(x, y, pane).glyph + lookOf(tile(x, y, pane)))
        .join(''),
    ),
  );
  const told = narrator.tell(publicEvents(events), view, { name: 'Ada', elapsed: 0 });
  const sent = setup.game.protocol(setup.options).report(publicEvents(events), view);
  return {
    view,
    events: publicEvents(events),
    cells,
    landmarks,
    facts: painter.facts(view),
    cast: painter.cast(view, false).portraits.map(({ tiles }) => tiles.map(lookOf)),
    headline: painter.headline(view),
    told,
    sent,
  };
}

/** Another board that a player could not tell from this one at the start, or undefined if nothing is hidden. */
const TWINS = {
  rescue({ options }, { rescuer, disabled }) {
    const mirrored = { x: rescuer.x + disabled.y - rescuer.y, y: rescuer.y + disabled.x - rescuer.x };
    const isInside = [mirrored.x, mirrored.y].every((value) => value >= 0 && value <= options.size);
    return options.detector === 'range' && isInside ? { rescuer, disabled: mirrored } : undefined;
  },
  battleship: (setup, _board, seed) => matchOf(setup, `twin ${seed}`).state.secret.layout,
  sugar(setup, board) {
    const taken = [
      board.camp,
      board.sugar,
      ...board.predators,
      ...board.poachers,
      ...board.walls,
      ...board.pits,
    ];
    const free = Array.from({ length: setup.options.size ** 2 }, (_, cell) => cell).filter(
      (cell) => !taken.includes(cell),
    );
    const moved = (cells) => (cells.length > 0 ? [free.pop(), ...cells.slice(1)] : cells);
    return { ...board, sugar: free.shift(), walls: moved(board.walls), pits: moved(board.pits) };
  },
};

/** The answers that the rules owe the player, which alone may depend on the secrets. */
const ANSWERS = [
  'fly',
  'probe',
  'step',
  'wall',
  'pit',
  'found',
  'warmth',
  'hint',
  'predators',
  'poachers',
  'end',
];

/** For each game: options, and the moves of a game that lasts 300 turns. */
const LONG_GAMES = {
  rescue: { options: { attempts: 999 }, move: (turn) => (turn % 2 ? 'port' : 'starboard') },
  battleship: { options: { size: 40 }, move: (turn) => `${Math.floor(turn / 40)},${turn % 40}` },
  sugar: { options: { predators: 0, trail: 10 }, move: () => 'wait' },
};

describe.each(games.map(({ name }) => name))('every game: %s', (name) => {
  const { options, move } = ARBITRARY[name];
  const anyGame = fc.record({
    options,
    seed: fc.string(),
    moves: fc.array(move, { maxLength: 60, size: 'max' }),
  });
  const forAnyGame = (check) =>
    fc.assert(
      fc.property(anyGame, ({ options, seed, moves }) =>
        check(setupOf(name, undefined, options), seed, moves),
      ),
      { numRuns: 40 },
    );

  test('the same seed and moves give the same game', () => {
    forAnyGame((setup, seed, moves) => {
      const again = setupOf(
        name,
        undefined,
        Object.fromEntries(Object.entries(setup.options).filter(([, value]) => value !== null)),
      );
      expect(recordingOf(again, seed, moves).recording.toText()).toBe(
        recordingOf(setup, seed, moves).recording.toText(),
      );
    });
  });

  test('other seeds deal other boards', () => {
    const boards = ['1', '11', '2', '3'].map((seed) =>
      JSON.stringify(recordingOf(setupOf(name), seed, []).recording.header.board),
    );
    expect(new Set(boards).size).toBe(4);
  });

  test('a saved recording verifies, and replays to the final state, also after going back', () => {
    forAnyGame((setup, seed, moves) => {
      const { recording, match } = recordingOf(setup, seed, moves);
      const loaded = parseRecording(Buffer.from(recording.toText())).recording;
      expect(verify(loaded)).toBe(true);
      const track = new Track(loaded);
      [Infinity, 1, Infinity].forEach((turn) => track.seek(turn));
      expect(track.state).toEqual(match.state);
    });
  });

  test('a long replay steps back from a checkpoint, to the very state that the deal would give', () => {
    const setup = setupOf(name, undefined, LONG_GAMES[name].options);
    const texts = Array.from({ length: 300 }, (_, turn) => LONG_GAMES[name].move(turn));
    const track = new Track(recordingOf(setup, 'long', texts).recording);
    track.seek(300);
    expect(track.position).toBe(300);
    for (const turn of [299, 256, 130, 299]) {
      const apply = jest.spyOn(setup.rules, 'apply');
      track.seek(turn);

      expect(apply.mock.calls.length).toBeLessThan(turn);
      apply.mockRestore();
      expect(track.state).toEqual(recordingOf(setup, 'long', texts.slice(0, turn)).match.state);
    }
  });

  test('a game that is resumed goes on as if it had never stopped', () => {
    forAnyGame((setup, seed, moves) => {
      const half = moves.length >> 1;
      const resumed = recordingOf(setup, seed, moves.slice(0, half)).recording.continueMatch();
      for (const text of moves.slice(half)) resumed.play(setup.rules.readMove(text));
      expect(resumed.state).toEqual(recordingOf(setup, seed, moves).match.state);
    });
  });

  test('an illegal move changes nothing', () => {
    let refused = 0;
    forAnyGame((setup, seed, moves) => {
      const match = matchOf(setup, seed);
      for (const text of moves) {
        const before = structuredClone(match.state);
        const events = [];
        if (match.play(setup.rules.readMove(text), events) === undefined) continue;
        refused++;
        expect(events).toEqual([]);
        expect(structuredClone(match.state)).toEqual(before);
      }
    });
    expect(refused).toBeGreaterThan(50);
  });

  test('a view gives away nothing hidden: two boards look alike for as long as they give the same answers', () => {
    let compared = 0;
    forAnyGame((setup, seed, moves) => {
      const { board } = recordingOf(setup, seed, []).recording.header;
      const twin = TWINS[name](setup, board, seed);
      if (!twin || JSON.stringify(twin) === JSON.stringify(board)) return;
      const pair = [board, twin].map((dealt) => ({ match: matchOf(setup, seed, dealt), events: [] }));
      for (const text of moves.slice(0, 12)) {
        const [a, b] = pair.map(({ events }) =>
          JSON.stringify(events.filter(({ type }) => ANSWERS.includes(type))),
        );
        if (a !== b) break;
        const [first, second] = pair.map(({ match, events }) => shown(setup, match.view, events));
        expect(second).toEqual(first);
        compared++;
        for (const side of pair) side.match.play(setup.rules.readMove(text), (side.events = []));
      }
    });
    expect(compared).toBeGreaterThan(5);
  });

  test('every preset is valid, and the champion is one of the strategies', () => {
    const { game } = setupOf(name);
    for (const { options } of game.presets) expect(game.checkOptions(options)).toEqual(options);
    expect(game.strategies.map((strategy) => strategy.name)).toContain(game.champion);
  });
});
