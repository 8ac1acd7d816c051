import fc from 'fast-check';
import { DataError } from '../../src/core/errors';
import { publicEvents } from '../../src/core/game/rules';
import { Track } from '../../src/replay/track';
import { movesOf, recordingOf, setupOf } from '../support/games';
import { parseRecording, review, verify } from '../support/recordings';

const textOf = (setup) => recordingOf(setup, 'test', movesOf(setup, 'test')).recording.toText();
const parse = (text) => parseRecording(Buffer.from(text)).recording;
const battleship = textOf(setupOf('battleship'));

test.each([
  ['nothing', () => '', /empty/],
  ['another kind of file', () => '{"name": "gridseek"}', /line 1: this is not a gridseek recording/],
  ['a newer format', (text) => text.replace('"version":2', '"version":4'), /newer gridseek/],
  ['an id that is a path', (text) => text.replace('"id":"test"', '"id":"../x"'), /line 1: bad "id"/],
  ['options out of range', (text) => text.replace('"size":10', '"size":1e9'), /line 1: .*board size/],
  ['a damaged line', (text) => text.replace('{"turn":3,', '{"turn":3'), /line 4: this line is damaged/],
  [
    'a missing line',
    (text) => text.replace(/\{"turn":3,.*\n/, ''),
    /line 4: expected turn 3, but found turn 4/,
  ],
  ['a cell off the board', (text) => text.replace(/"cell":\d+/, '"cell":100'), /line 2: bad "cell"/],
])('%s is refused, with the line and the cause', (_what, spoil, message) => {
  expect(() => parse(spoil(battleship))).toThrow(message);
});

test.each([
  ['an answer', (text) => text.replace('"ship":-1', '"ship":0'), /turn \d+: the rules give/],
  ['the points', (text) => text.replace(/"points":\d+/, '"points":999'), /the rules give/],
  ['the seed', (text) => text.replace('"seed":"test"', '"seed":"other"'), /not the one that the seed deals/],
])('a recording with %s changed still opens, but fails to verify', (_what, spoil, message) => {
  const recording = parse(spoil(battleship));
  expect(() => verify(recording)).toThrow(message);
});

test('a recording under other rules opens whole, and is not claimed to be verified', () => {
  const recording = parse(
    battleship.replace('"rules":1', '"rules":7').replace('"seed":"test"', '"seed":"other"'),
  );
  expect([verify(recording), recording.stateAfter().view.outcome.won]).toEqual([false, true]);
});

test.each([
  ['rescue', 'blind'],
  ['battleship', 'classic'],
  ['sugar', 'classic'],
])('a spoilt %s recording gives a clear error, or can be shown to its end', (name, preset) => {
  const setup = setupOf(name, preset);
  const original = textOf(setup);
  const values = [...original.matchAll(/(?<=[:,[])(-?\d+|"[^"]*"(?!:)|null|true|false)/g)];
  const replacement = fc.oneof(
    fc.constantFrom(...values.map(([text]) => text)),
    fc.constantFrom('-1', '1e99', '[]', '{}', '"\\u001b[2J"', '', '\n'),
  );
  const outcomes = { shown: 0, refused: 0 };
  fc.assert(
    fc.property(fc.constantFrom(...values), replacement, ({ index, 0: old }, text) => {
      try {
        const recording = parse(original.slice(0, index) + text + original.slice(index + old.length));
        const { painter, narrator } = recording.setup.game.present(recording.setup.options);
        const track = new Track(recording);
        const said = recording.turns.flatMap(({ turn, events }) => {
          track.seek(turn);
          const { view, secret } = track.state;
          painter.picture(view, secret);
          painter.facts(view);
          return narrator.tell(publicEvents(events), view, { name: recording.header.player, elapsed: 0 });
        });
        if (track.state.view.outcome) said.push(...narrator.ending(track.state, recording.header.player));
        expect(said.join()).not.toMatch(/\p{Cc}|undefined|NaN/u);
        outcomes.shown++;
      } catch (error) {
        if (!(error instanceof DataError)) throw error;
        outcomes.refused++;
      }
    }),
    { numRuns: 200 },
  );
  expect(Math.min(outcomes.shown, outcomes.refused)).toBeGreaterThan(10);
});

test('with the position in sight, a review loses 0, 1 or 2 moves', () => {
  const setup = setupOf('rescue', 'classic', { size: 9, attempts: 9, disabled: '0,4', rescuer: '4,4' });
  const { moves, summary } = review(
    recordingOf(setup, 's', ['starboard', 'full up', 'port down', 'return']).recording,
  );
  expect(moves.map(({ turn, move, loss }) => [turn, move, loss])).toEqual([
    [1, 'starboard', 2],
    [2, 'full up', 2],
    [3, 'port down', 0],
    // Going back loses a game that could be won, which costs twice the fuel.
    [4, 'return', 18 - 6],
  ]);
  const first = (move) => review(recordingOf(setup, 's', [move]).recording).moves[0];
  expect(['port', 'port up', 'starboard up'].map(first)).toMatchObject(
    [0, 1, 2].map((loss) => ({ best: 'port', loss })),
  );
  expect(summary).toMatchObject({ loss: 16, accuracy: 1 / 4, luck: 0 });
});

test.each(['latin1', 'utf16le'])(
  'a recording saved as %s is refused with the cure, and never spoils a name',
  (encoding) => {
    expect(() => parseRecording(Buffer.from(battleship.replace('Ada', 'Zoë'), encoding))).toThrow(
      'save it as UTF-8',
    );
  },
);

test('a name that was stored with a replacement character still opens', () => {
  expect(parse(battleship.replace('Ada', 'Zo\ufffd')).header.player).toBe('Zo\ufffd');
});
