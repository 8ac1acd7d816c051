// Whether the random and strategic counts could be those of a search. No key gives them, so only their pattern can tell.
import { meanOf } from '../../core/numbers';
import { count } from '../../core/text';
import { STANDARD } from '../../games/battleship/rules/options';
import { fail, note, pass, unsure, type Verdict } from '../marks';
import { CELLS, SIZE } from './boards';
import { countsOf, growsByGame, onFreshBoards, type Count } from './counts';
import { STRATEGIES, type StrategyName } from './tokens';
import type { Trial } from './trial';

const SEARCHES = ['random', 'strategic'] as const;
/** Even with all the luck there is, it takes this many probes to locate both ships. */
const FEWEST_PROBES = 3;
/** It takes this many counts to show a pattern. */
const FEWEST_COUNTS = 12;
/** An honest search has many different counts. */
const FEWEST_VALUES = 5;
const PAST_BELIEF = 1e-5;

/** At most the chance that so many probes touch every ship, since a probe tests at most 2 × length placements of each. */
function chanceWithin(probes: number): number {
  const chances = STANDARD.fleet.map((length) => (probes * length) / (SIZE * (SIZE - length + 1)));
  return chances.reduce((product, chance) => product * Math.min(1, chance), 1);
}

/** The chance of at least so many successes. */
function binomialTail(successes: number, tries: number, chance: number): number {
  let [tail, ways] = [0, 1];
  for (let failures = 0; failures <= tries - successes; failures++) {
    tail += ways * chance ** (tries - failures) * (1 - chance) ** failures;
    ways *= (tries - failures) / (failures + 1);
  }
  return tail;
}

/** Why no honest search gives these counts, in words that follow its name. */
function whyPastBelief(counts: readonly Count[]): string | undefined {
  const all = counts.map(({ cells }) => cells);
  const values = [...new Set(all)];
  if (all.length >= FEWEST_COUNTS && values.length < FEWEST_VALUES)
    return `always counts ${values.join(' or ')}, wherever the ships are`;
  if (all.some((cells) => cells < FEWEST_PROBES))
    return `counted only ${count(Math.min(...all), 'cell')} on a board, which cannot locate both ships`;
  const fresh = onFreshBoards(counts)
    .map(({ cells }) => cells)
    .sort((a, b) => a - b);
  // One more, for a program that leaves out the last probe.
  const chances = fresh.map((cells, rank) => binomialTail(rank + 1, fresh.length, chanceWithin(cells + 1)));
  return chances.some((chance) => chance < PAST_BELIEF)
    ? `took ${meanOf(fresh).toFixed(1)} cells on average, too few for a search that cannot see the ships`
    : undefined;
}

/** A slip in counting that explains a strategy's counts, in words that follow its name. */
function slipIn(trials: readonly Trial[], strategy: StrategyName): string | undefined {
  if (growsByGame(trials, strategy))
    return "adds each game's count to the last one's. Start from 0 in every game";
  // A strategic search with another's counts fails to beat the sweep, and that is its cost.
  if (strategy !== 'random') return undefined;
  const own = countsOf(trials, strategy);
  const isAlways = (other: StrategyName, holds: (difference: number) => boolean) => {
    const theirs = new Map(countsOf(trials, other).map(({ board, cells }) => [board, cells]));
    const differences = own.flatMap(({ board, cells }) =>
      theirs.has(board) ? cells - theirs.get(board)! : [],
    );
    return differences.length >= FEWEST_COUNTS && differences.every(holds);
  };
  const copied = STRATEGIES.find(
    (other) => other !== strategy && isAlways(other, (more) => Math.abs(more) <= 1),
  );
  if (copied) return `gives the ${copied} search's count on every board. Count its own probes`;
  const isAdded =
    own.some(({ cells }) => cells > CELLS) && isAlways('sweep', (more) => more > 0 && more <= CELLS);
  return isAdded ? "adds its count to the sweep's. Start from 0 for every strategy" : undefined;
}

export function judgeHonesty(trials: readonly Trial[]): Verdict {
  const remarks = (about: (strategy: StrategyName) => string | undefined) =>
    SEARCHES.flatMap((strategy) => {
      const words = about(strategy);
      return words === undefined ? [] : `The ${strategy} search ${words}.`;
    });
  const doubts = remarks((strategy) => whyPastBelief(countsOf(trials, strategy)));
  if (doubts.length > 0) return unsure(doubts.join(' '), 'Does it search at all, and count every probe?');
  const slips = remarks((strategy) => slipIn(trials, strategy));
  if (slips.length > 0) return { ...fail(...slips), share: 1 - slips.length / SEARCHES.length };
  const repeats = remarks((strategy) => {
    const most = Math.max(...countsOf(trials, strategy).map(({ cells }) => cells));
    return most > CELLS
      ? `counted up to ${most} cells on a grid of ${CELLS}, so it searches some more than once. That is allowed`
      : undefined;
  });
  return repeats.length > 0 ? note(...repeats) : pass('An honest search could reach these counts.');
}
