// `tracker`'s estimate is made to compare steps. It leaves out poachers, pits and battles, and is fitted only to the
// presets, so the coach scales it by what seeded playouts show.
import { startMatch } from '../../../core/game/match';
import { chanceOf } from '../../../core/game/random';
import { playChosen } from '../../../core/game/strategy';
import { clamp, leastBy } from '../../../core/numbers';
import type { JungleTables } from '../belief/jungle-tables';
import { sugarRules } from '../rules';
import { isHidden } from '../rules/scene';
import type { SugarOptions } from '../rules/types';
import { patrol } from '../strategies/patrol';
import { Tracker } from '../strategies/tracker';
import { expectedGuesses } from '../strategies/tracker/step-outcomes';
import presets from './calibration.json';

export interface Calibration {
  /** The guesses that `tracker` really takes for each that it foresees. */
  pace: number;
  /** The guesses that a poor search really loses for each that `tracker` charges it. */
  charge: number;
}

/** For each figure, the turns to play times the cells of the jungle. Both together take about a second. */
const WORK = 600_000;
/** The pace counts for half after this many whole games, so that a few cannot mislead. */
const GAMES_TO_TRUST = 4;

const bestOf = (tracker: Tracker) => leastBy(tracker.choices(), ({ cost }) => cost);

function measurePace(tables: JungleTables, turns: number): number {
  const rules = sugarRules(tables.options);
  let [played, games, taken, foreseen] = [0, 0, 0, 0];
  while (played < turns) {
    const match = startMatch(rules, chanceOf('pace', games));
    const { view } = match;
    const tracker = new Tracker(tables, view);
    const { effort } = bestOf(tracker);
    // A game that has begun may run over, since to drop it would favour the short ones.
    for (; !view.outcome && played < 2 * turns; played++) playChosen(match, tracker.choose());
    if (!view.outcome) break;
    [games, taken, foreseen] = [games + 1, taken + view.moves, foreseen + effort];
  }
  return games === 0 ? 1 : (taken / foreseen) ** (games / (games + GAMES_TO_TRUST));
}

/** What `patrol` really loses is the rise in its expected finish. Leaving out the luck of the warmth leaves little noise. */
function measureCharge(tables: JungleTables, turns: number, pace: number): number {
  const [rules, start] = [sugarRules(tables.options), patrol.prepare(tables.options)];
  let [played, lost, charged] = [0, 0, 0];
  for (let game = 0; played < turns; game++) {
    const match = startMatch(rules, chanceOf('charge', game));
    const { view } = match;
    const [tracker, player] = [new Tracker(tables, view), start(view, match.chance('patrol'))];
    for (; isHidden(view) && !view.outcome && played < turns; played++) {
      const [best, move] = [bestOf(tracker), player.choose()];
      const choice = tracker.choices().find((other) => other.move === move)!;
      const [outcomes, before] = [tracker.outcomes(choice), view.moves];
      playChosen(match, move);
      if (view.outcome) break;
      const foreseen = outcomes[view.warmth ?? 'found'].guesses;
      const left = isHidden(view) ? bestOf(tracker).effort : foreseen;
      const luck = view.player === choice.to ? expectedGuesses(outcomes) - foreseen : 0;
      lost += view.moves - before + pace * (left + luck - best.effort);
      charged += choice.cost - best.cost;
    }
  }
  return charged > 0 ? clamp(lost / charged, 0.25, 2) : 1;
}

export function calibrate(tables: JungleTables, work = WORK): Calibration {
  const turns = work / tables.jungle.cells;
  const pace = measurePace(tables, turns);
  return { pace, charge: measureCharge(tables, turns, pace) };
}

export const keyOf = (options: SugarOptions): string =>
  Object.entries(options)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map((entry) => entry.join(' '))
    .join(', ');

/** The presets are measured ahead, and at greater length, by `node scripts/coach-weights`. */
const known = new Map<string, Calibration>(Object.entries(presets));

export function calibrationOf(tables: JungleTables): Calibration {
  const key = keyOf(tables.options);
  if (!known.has(key)) known.set(key, calibrate(tables));
  return known.get(key)!;
}
