// Plays the tracker's games, and notes for each position of a search how many guesses were left.
const { startMatch } = require('../../dist/core/game/match');
const { playChosen } = require('../../dist/core/game/strategy');
const { inputsOf, roughGuesses } = require('../../dist/games/sugar/strategies/tracker/estimate');
const { leastBy } = require('../../dist/core/numbers');
const { Tracker } = require('../../dist/games/sugar/strategies/tracker');

/** The share of steps taken at random. The tracker weighs every step, so it must know where the poor ones lead. */
const STRAYING = 0.1;
/** How much of the next position's error is passed back to this one: the lambda of temporal-difference learning. */
const HINDSIGHT = 0.5;

/** For each turn of the search: the best step's effort, and the prospect that came true, if it was foreseen. */
function playSearch({ rules, tables, correction }, chance) {
  const match = startMatch(rules, chance);
  const { view } = match;
  const tracker = new Tracker(tables, view, correction);
  const random = chance('straying');
  const turns = [];
  while (!view.outcome && !view.everFound) {
    const choices = tracker.choices();
    const best = leastBy(choices, ({ cost }) => cost);
    const safe = choices.filter(({ danger }) => danger.caught + danger.pit === 0);
    const choice = safe.length > 0 && random.fraction() < STRAYING ? random.pick(safe) : best;
    playChosen(match, choice.move);
    const hasArrived = view.player === choice.to && !view.outcome;
    turns.push({
      effort: best.effort,
      prospect: hasArrived ? tracker.outcomes(choice)[view.warmth] : undefined,
    });
  }
  return turns;
}

/**
 * One game's examples. A target is the next turn's expected effort and not the guesses that followed,
 * which takes out the luck, and with it most of the games that a fit would need.
 */
function examplesFrom(jungle, chance) {
  const turns = playSearch(jungle, chance);
  const examples = [];
  let error = 0;
  for (let turn = turns.length - 2; turn >= 0; turn--) {
    const { prospect } = turns[turn];
    if (!prospect?.features) {
      error = 0;
      continue;
    }
    const guesses = turns[turn + 1].effort + HINDSIGHT * error;
    error = guesses - prospect.guesses;
    examples.push({ inputs: inputsOf(prospect.features), target: guesses - roughGuesses(prospect.features) });
  }
  return examples;
}

module.exports = { examplesFrom };
