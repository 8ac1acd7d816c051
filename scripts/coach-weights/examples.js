// Plays games, and notes what the estimate should have said of them. An example is a function from weights to an error,
// in units of how far that error is expected to stray.
const { startMatch } = require('../../dist/core/game/match');
const { chanceOf } = require('../../dist/core/game/random');
const { resolveOptions, setUp } = require('../../dist/core/game/setup');
const { playChosen, playOut, searcherFor } = require('../../dist/core/game/strategy');
const { battleship } = require('../../dist/games/battleship');
const { beliefOf } = require('../../dist/games/battleship/belief');
const { answersTo } = require('../../dist/games/battleship/coach/answers');
const { featuresOf } = require('../../dist/games/battleship/coach/features');

const { lossOf, probesLeft } = require('../../dist/games/battleship/coach/estimate');
const { meanOf, sumOf } = require('../../dist/core/numbers');

const SEED = 'weights';
const OPENERS = ['strategic', 'parity', 'hunt', 'random', 'sweep'];
/** Of each game, only a few positions are kept, since neighbours teach nearly the same. */
const POSITIONS_KEPT = 4;
/** How far a good probe's progress is expected to stray from 1. */
const STEP_SPREAD = 0.3;
/** A strategy's mean is measured on this many times more deals. */
const DEALS_FOR_MEAN = 16;
/** The figures that players see first, the expected finish at the start and the total loss, count this much more. */
const IMPORTANCE = 4;

const board = (games, preset, typed, ...weaker) => ({
  games,
  weaker,
  ...setUp(battleship, resolveOptions(battleship, preset, typed)),
});

const BOARDS = [
  board(800, 'classic', {}, 'parity', 'hunt', 'sweep'),
  board(300, 'paper'),
  board(200, 'classic', { size: '8', fleet: '4,3,2' }),
  board(100, 'classic', { size: '7', fleet: '3,2,1' }),
  board(200, 'classic', { size: '15', fleet: '5,4,3' }),
  board(100, 'classic', { size: '20', fleet: '4,2' }),
  board(200, 'standard', { until: 'sunk' }),
  board(600, 'standard', {}, 'parity', 'hunt'),
  board(400, 'classic', { until: 'located' }),
  board(200, 'standard', { size: '8', fleet: '4,3,2' }),
  board(100, 'standard', { size: '7', fleet: '3,2,1' }),
  board(200, 'standard', { size: '15', fleet: '5,4,3' }),
  board(500, 'russian', {}, 'density', 'hunt'),
  board(300, 'classic', { apart: 'on' }, 'hunt'),
  board(100, 'classic', { apart: 'on', size: '15', fleet: '5,3,2' }),
  board(300, 'classic', { apart: 'on', until: 'located' }),
  board(100, 'standard', { apart: 'on' }),
  board(100, 'standard', { apart: 'on', size: '8', fleet: '3,2,1,1' }),
];

const spreadOf = (values) => Math.sqrt(meanOf(values.map((value) => value ** 2)) - meanOf(values) ** 2);

class Games {
  constructor({ games, options, rules }) {
    Object.assign(this, { games, options, rules });
    this.starts = new Map(battleship.strategies.map(({ name, prepare }) => [name, prepare(options)]));
    this.lengths = this.lengthsOf('strategic');
  }

  match(game) {
    return startMatch(this.rules, chanceOf(SEED, game));
  }

  searcher(match, name) {
    return searcherFor(match, name, this.starts.get(name));
  }

  lengthsOf(name) {
    return Array.from({ length: DEALS_FOR_MEAN * this.games }, (_, game) => {
      const match = this.match(game);
      playOut(match, this.searcher(match, name));
      return match.view.moves;
    });
  }

  /** A position's estimate, and how much each of some probes lowers it, for any weights. */
  position(view, ...probes) {
    const belief = beliefOf(this.options, view).update();
    const features = featuresOf(belief);
    const answers = probes.map((probe) =>
      answersTo(belief, probe).map(({ chance, after }) => [chance, featuresOf(after)]),
    );
    return (weights) => {
      const left = probesLeft(features, weights);
      const leftAfter = (some) => sumOf(some.map(([chance, after]) => chance * probesLeft(after, weights)));
      return [left, ...answers.map((some) => left - leftAfter(some))];
    };
  }

  /** At the start, the estimate should be `strategic`'s mean. */
  start() {
    const { lengths } = this;
    const [start, mean] = [this.position(this.match(0).view), meanOf(lengths)];
    const error = spreadOf(lengths) / Math.sqrt(lengths.length) / IMPORTANCE;
    return (weights) => (start(weights)[0] - mean) / error;
  }

  /** Wherever `strategic` takes over, it should be what the game then takes, and each probe should lower it by 1. */
  takeovers() {
    const [mean, spread] = [meanOf(this.lengths), spreadOf(this.lengths)];
    return Array.from({ length: this.games }, (_, game) => {
      const match = this.match(game);
      const [{ view }, random, seen] = [match, match.chance('examples'), []];
      const [opener, finisher] = [
        this.searcher(match, OPENERS[game % OPENERS.length]),
        this.searcher(match, 'strategic'),
      ];
      for (let left = random.below(Math.ceil(1.3 * mean)); left > 0 && !view.outcome; left--)
        playChosen(match, opener.choose());
      while (!view.outcome) {
        const probe = finisher.choose();
        if (seen.length === 0 || random.fraction() < POSITIONS_KEPT / mean)
          seen.push([view.moves, this.position(view, probe)]);
        playChosen(match, probe);
      }
      return seen.flatMap(([moves, position]) => [
        (weights) => (position(weights)[0] - (view.moves - moves)) / (spread / 2),
        (weights) => (position(weights)[1] - 1) / STEP_SPREAD,
      ]);
    }).flat();
  }

  /** A weaker strategy's losses should add up to what it takes beyond `strategic`. */
  gap(name) {
    const own = meanOf(this.lengthsOf(name));
    const [gap, positions] = [own - meanOf(this.lengths), []];
    const deals = 4 * this.games;
    for (let game = 0; game < deals; game++) {
      const match = this.match(game);
      const [player, best, random] = [
        this.searcher(match, name),
        this.searcher(match, 'strategic'),
        match.chance('examples'),
      ];
      while (!match.view.outcome) {
        const probe = player.choose();
        if (random.fraction() < 1 / own) positions.push(this.position(match.view, probe, best.choose()));
        playChosen(match, probe);
      }
    }
    const error = (own * STEP_SPREAD) / Math.sqrt(positions.length) / IMPORTANCE / 2;
    return (weights) =>
      (own * meanOf(positions.map((position) => lossOf(...position(weights).slice(1)))) - gap) / error;
  }
}

function examplesOn(board) {
  const games = new Games(board);
  return [games.start(), ...games.takeovers(), ...board.weaker.map((name) => games.gap(name))];
}

module.exports = { BOARDS, examplesOn };
