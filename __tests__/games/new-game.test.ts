// A game with nothing but rules and presentation must work everywhere, and lack the rest politely.
import { join } from 'node:path';
import { defineGame } from '../../src/core/game';
import { integerOption } from '../../src/core/game/options';
import { describeStrategy } from '../../src/core/game/strategy';
import { games } from '../../src/games';
import { gridseek, lines } from '../support/cli';
import { visit } from '../support/dashboard';
import { tempDir } from '../support/folder';

const MARK = { label: 'stone', layer: 'piece', tone: 'plain', glyph: 'o' };
const axis = { least: 0, most: 4, label: String };

const hopscotch = defineGame({
  name: 'hopscotch',
  title: 'Hopscotch',
  tagline: 'Hop to the end.',
  optionSpecs: [integerOption({ key: 'hops-needed', label: 'Hops', help: 'how far' }, 1, 4)],
  presets: [{ name: 'short', summary: 'two hops', options: { 'hops-needed': 2 } }],
  rules: (options) => ({
    deal: () => 0,
    start: () => ({ secret: {}, view: { moves: 0, outcome: null } }),
    mostMoves: () => 4,
    refuse: () => undefined,
    decide({ view }, _move, turn) {
      turn.emit({ type: 'hop' });
      if (view.moves === options['hops-needed'])
        turn.emit({ type: 'end', outcome: { won: true, ending: 'home', points: 1 } });
    },
    apply: ({ view }, event) => (event.type === 'end' ? (view.outcome = event.outcome) : view.moves++),
    readMove: (text) => (text === 'hop' ? text : undefined),
    writeMove: String,
  }),
  present: () => ({
    pace: 2,
    painter: {
      legend: () => [MARK],
      picture: () => ({
        columns: axis,
        rows: axis,
        panes: [''],
        panesAcross: 1,
        focus: { x: 0, y: 0, pane: 0 },
        landmarks: [],
        mark: () => MARK,
      }),
      facts: (view) => [{ label: 'Hops', value: String(view.moves) }],
      spotOf: () => undefined,
    },
    narrator: {
      opening: () => [],
      prompt: () => ['Hop'],
      tell: () => [],
      log: () => [{ text: 'hop' }],
      ending: ({ view }) => [`Home in ${view.moves}.`],
      manual: () => [],
    },
    controls: {
      example: 'hop',
      keys: () => [{ keys: ['space'], text: 'hop', label: 'hop' }],
      pointAt: () => 'hop',
      *plan(text) {
        yield text;
      },
    },
  }),
});

games.unshift(hopscotch);

test('it is played, recorded and verified, and its hyphenated option is obeyed', async () => {
  const file = join(tempDir(), 'game.jsonl');
  const { stdout } = await gridseek(['play', 'hopscotch', '--hops-needed', '3', '--record', file], {
    stdin: lines('hop', 'hop', 'hop'),
  });
  expect(stdout).toMatch(/Home in 3[^]*first score/);
  expect((await gridseek(['replay', '--verify', file])).status).toBe(0);
  expect(await gridseek(['review', file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has no coach'),
  });
});

test.each([
  ['bot init python hopscotch', 'no starter bot in python'],
  ['bot check hopscotch true', 'no protocol'],
  ['bench hopscotch', 'no strategies'],
])('"gridseek %s" says what it lacks', async (args, lack) => {
  expect(await gridseek(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(lack) });
});

test('the dashboard plays and replays it, and offers no coach', async () => {
  const user = await visit(undefined, { animation: true });
  await user.wait(1000);
  await user.press('enter', 'enter', 'space');
  const seen = [user.text];
  await user.press('space');
  seen.push(user.text);
  await user.press('r', 'end');
  expect([...seen, user.text].join()).toMatch(/Hops 1[^]*You won[^]*Turn 2 of 2/);
  expect([...seen, user.text].join()).not.toMatch(/coach|undefined/);
});

test('a strategy without a summary is listed by its name', () => {
  expect([{ name: 'a' }, { name: 'b', summary: 'c' }].map(describeStrategy)).toEqual(['a', 'b: c']);
});
