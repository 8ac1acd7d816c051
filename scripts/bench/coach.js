// Whether the coach's skill and loss follow what each strategy really costs.
const { startMatch } = require('../../dist/core/game/match');
const { chanceOf } = require('../../dist/core/game/random');
const { resolveOptions, setUp } = require('../../dist/core/game/setup');
const { searcherFor } = require('../../dist/core/game/strategy');
const { findGame } = require('../../dist/games');
const { Reviewer } = require('../../dist/replay/review');
const { costOf, scoreOf } = require('../../dist/stats/score');

const DEALS = 100;
const PRESETS = { battleship: ['classic', 'standard'], rescue: ['ranges', 'winnable'], sugar: ['classic'] };
const WAITER = { name: 'waiting in camp', prepare: () => () => ({ choose: () => 'wait' }) };

function reviewed(setup, name, start, gameNumber) {
  const { rules } = setup;
  const chance = chanceOf('report', gameNumber);
  const board = rules.deal(chance('deal'));
  const match = startMatch(rules, chance, board);
  const [searcher, reviewer, most] = [
    searcherFor(match, name, start),
    new Reviewer(setup, board),
    rules.mostMoves(match.view),
  ];
  for (let turn = 1; !match.view.outcome; turn++) {
    const [move, events] = [searcher.choose(), []];
    match.play(move, events);
    reviewer.grade({ turn, move: rules.writeMove(move), events });
  }
  return { cost: costOf(scoreOf(match.view), most), ...reviewer.review.summary };
}

module.exports = async function* coach() {
  for (const [name, presets] of Object.entries(PRESETS)) {
    const game = findGame(name);
    for (const preset of presets) {
      const setup = setUp(game, resolveOptions(game, preset));
      for (const strategy of [...game.strategies, ...(name === 'sugar' ? [WAITER] : [])]) {
        const start = strategy.prepare(setup.options);
        const games = Array.from({ length: DEALS }, (_, index) =>
          reviewed(setup, strategy.name, start, index + 1),
        );
        const [cost, loss, skill] = ['cost', 'loss', 'skill'].map(
          (key) => games.reduce((sum, summary) => sum + summary[key], 0) / DEALS,
        );
        yield [
          `${name} ${preset}, ${strategy.name}`,
          `cost ${cost.toFixed(1)}, loss ${loss.toFixed(1)}, skill ${(100 * skill).toFixed(0)}%`,
        ];
      }
    }
  }
};
