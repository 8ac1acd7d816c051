// Whether the coach's account is true: that it adds up, that luck averages zero, and that a loss is a real one.
const { startMatch } = require('../../dist/core/game/match');
const { chanceOf } = require('../../dist/core/game/random');
const { resolveOptions, setUp } = require('../../dist/core/game/setup');
const { playChosen, playOut, searcherFor } = require('../../dist/core/game/strategy');
const { meanOf, sumOf } = require('../../dist/core/numbers');
const { findGame } = require('../../dist/games');
const { isError, Reviewer } = require('../../dist/replay/review');
const { costOf, scoreOf } = require('../../dist/stats/score');

const SEED = 'report';
/** The game, its preset and options, the deals, and the strategies with the best first. */
const BOARDS = [
  ['battleship', 'classic', {}, 400, 'strategic parity hunt random'],
  ['battleship', 'paper', {}, 200, 'strategic parity hunt'],
  ['battleship', 'russian', {}, 200, 'strategic hunt sweep'],
  ['battleship', 'standard', {}, 200, 'strategic parity hunt'],
  ['rescue', 'ranges', {}, 1000, 'navigator random'],
  ['sugar', 'classic', {}, 400, 'tracker patrol random'],
  ['sugar', 'classic', { trail: '10' }, 400, 'tracker patrol random'],
  ['sugar', 'wild', {}, 100, 'tracker patrol'],
];

/** A mean with its 95% interval. */
function interval(values, digits = 1) {
  const mean = meanOf(values);
  const error = Math.sqrt(
    sumOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length,
  );
  return `${mean.toFixed(digits)} ± ${(1.96 * error).toFixed(digits)}`;
}

function reviewed(setup, name, start, gameNumber) {
  const { rules } = setup;
  const chance = chanceOf(SEED, gameNumber);
  const board = rules.deal(chance('deal'));
  const match = startMatch(rules, chance, board);
  const most = rules.mostMoves(match.view);
  const [searcher, reviewer] = [searcherFor(match, name, start), new Reviewer(setup, board)];
  for (let turn = 1; !match.view.outcome; turn++) {
    const [move, events] = [searcher.choose(), []];
    match.play(move, events);
    reviewer.grade({ turn, move: rules.writeMove(move), events });
  }
  return { gameNumber, cost: costOf(scoreOf(match.view), most), ...reviewer.review };
}

/** What each mistake really cost: the best strategy finishes the same deal after it, and after the better move. */
function playedLosses({ rules }, champion, { gameNumber, moves }) {
  const costAfter = (written) => {
    const match = startMatch(rules, chanceOf(SEED, gameNumber));
    const most = rules.mostMoves(match.view);
    for (const move of written) playChosen(match, rules.readMove(move));
    if (!match.view.outcome) playOut(match, searcherFor(match, 'best', champion));
    return costOf(scoreOf(match.view), most);
  };
  return moves.flatMap((graded, index) => {
    if (!isError(graded)) return [];
    const before = moves.slice(0, index).map(({ move }) => move);
    return {
      said: graded.loss,
      played: costAfter([...before, graded.move]) - costAfter([...before, graded.best]),
    };
  });
}

module.exports = async function* coach() {
  for (const [name, preset, typed, deals, names] of BOARDS) {
    const game = findGame(name);
    const setup = setUp(game, resolveOptions(game, preset, typed));
    const title = [name, preset, ...Object.entries(typed).flat()].join(' ');
    const prepare = (wanted) =>
      game.strategies.find((strategy) => strategy.name === wanted).prepare(setup.options);
    for (const [place, strategy] of names.split(' ').entries()) {
      const start = prepare(strategy);
      const games = Array.from({ length: deals }, (_, index) => reviewed(setup, strategy, start, index + 1));
      const each = (key) => games.map(({ summary }) => summary[key]);
      const gaps = games.map(({ cost, summary: { expected, loss, luck } }) =>
        Math.abs(expected + loss - luck - cost),
      );
      yield [
        `${title}, ${strategy}`,
        `cost ${meanOf(games.map(({ cost }) => cost)).toFixed(1)}, expected ${meanOf(each('expected')).toFixed(1)}, ` +
          `loss ${interval(each('loss'))}, luck ${interval(each('luck'))}, out by at most ${Math.max(...gaps).toFixed(2)}`,
      ];
      if (place !== 1) continue;
      const champion = prepare(game.champion);
      const losses = games.flatMap((review) => playedLosses(setup, champion, review));
      const [said, played] = ['said', 'played'].map((key) => losses.map((loss) => loss[key]));
      yield [
        `  its ${losses.length} mistakes`,
        `said ${meanOf(said).toFixed(2)}, played ${interval(played, 2)}`,
      ];
    }
  }
};
