import fc from 'fast-check';
import { rosterOf } from '../../src/core/game/lineup';
import { startMatch } from '../../src/core/game/match';
import { chanceOf } from '../../src/core/game/random';
import { resolveOptions, setUp } from '../../src/core/game/setup';
import { searcherFor } from '../../src/core/game/strategy';
import { finish } from '../../src/core/host/task';
import { findGame } from '../../src/games';
import { LiveGame } from '../../src/play/live/live-game';
import { Recording } from '../../src/replay/recording';
import { ManualClock } from './host';

export function setupOf(name, preset = undefined, options = {}) {
  const game = findGame(name);
  const typed = Object.fromEntries(Object.entries(options).map(([key, value]) => [key, String(value)]));
  return setUp(game, resolveOptions(game, preset ?? game.defaultPreset.dashboard, typed));
}

export const matchOf = (setup, seed = 'test', board = undefined) =>
  startMatch(setup.rules, chanceOf(seed, 1), board);

export function searcherOf(setup, match, name = setup.game.champion) {
  return searcherFor(
    match,
    name,
    rosterOf(setup.game)
      .find((strategy) => strategy.name === name)
      .prepare(setup.options),
  );
}

/** What a strategy would type to play the game that the seed deals. */
export function movesOf(setup, seed, name = undefined) {
  const match = matchOf(setup, seed);
  const searcher = searcherOf(setup, match, name);
  const moves = [];
  while (!match.view.outcome) {
    const move = searcher.choose();
    match.play(move);
    moves.push(setup.rules.writeMove(move));
  }
  return moves;
}

/** Plays the legal ones among the typed moves. */
export function recordingOf(setup, seed, moves) {
  const facts = {
    id: 'test',
    seed,
    gameNumber: 1,
    player: 'Ada',
    started: '2026-01-01T00:00:00.000Z',
    unranked: null,
  };
  const recording = Recording.begin(setup, facts);
  const match = recording.restartMatch();
  for (const move of moves.map((text) => setup.rules.readMove(text))) {
    const events = [];
    if (match.play(move, events) === undefined) recording.addTurn(move, events, 10 * recording.turns.length);
  }
  return { recording, match };
}

/** A ranked game, though the test knows its seed. */
export function startGame(folder, setup, seed = 'test', player = 'Ada', clock = new ManualClock()) {
  return LiveGame.start(folder, clock, { setup, player, seed, isSeedChosen: false });
}

export function enterAll(live, moves) {
  const { game, options } = live.recording.setup;
  const { controls } = game.present(options);
  for (const move of moves) finish(live.entering(controls.plan(move, live.view), () => undefined));
  return live;
}

export const sugarOptions = fc.record({
  size: fc.integer({ min: 10, max: 13 }),
  dimensions: fc.constantFrom(2, 2, 3, 4),
  depth: fc.constantFrom(2, 3),
  predators: fc.nat(3),
  poachers: fc.nat(6),
  walls: fc.nat(20),
  pitfalls: fc.nat(5),
  trail: fc.constantFrom(0, 3, 10, 'permanent'),
  restless: fc.boolean(),
  diagonal: fc.boolean(),
  battle: fc.boolean(),
});

/** For each game: any options, and the words that a player might type. */
export const ARBITRARY = {
  rescue: {
    options: fc.record({
      size: fc.oneof(fc.integer({ min: 3, max: 9 }), fc.constant(1e15)),
      attempts: fc.integer({ min: 1, max: 30 }),
      deal: fc.constantFrom('classic', 'winnable'),
      detector: fc.constantFrom('position', 'range'),
    }),
    move: fc.constantFrom(
      ...'port,starboard,full up,full down,port up,port down,starboard up,starboard down'.split(','),
    ),
  },
  battleship: {
    options: fc
      .record({
        size: fc.integer({ min: 6, max: 7 }),
        fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }),
        until: fc.constantFrom('located', 'sunk'),
        apart: fc.boolean(),
        reports: fc.constantFrom('ship', 'sunk'),
      })
      .map((options) => (options.reports === 'sunk' ? { ...options, until: 'sunk' } : options)),
    move: fc.tuple(fc.nat(5), fc.nat(5)).map((cell) => cell.join(',')),
  },
  sugar: {
    options: sugarOptions,
    move: fc.constantFrom(
      ...'left right up down left right up down climb descend in out wait hint feed sing tickle hug'.split(
        ' ',
      ),
    ),
  },
};
