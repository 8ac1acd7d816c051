// Names what is wrong with a step, from how it differs from the coach's.
import type { BadHabit, Fault } from '../../../core/game/coach';
import { aPercent, capitalise, percent } from '../../../core/text';
import type { JungleTables } from '../belief/jungle-tables';
import type { SugarView } from '../rules/types';
import type { Choice } from '../strategies/explorer';
import type { Tracker } from '../strategies/tracker';
import type { StepOutcomes } from '../strategies/tracker/step-outcomes';
import { BAD_HABITS } from './habits';

/** The step that was made, and the coach's. */
interface Pair {
  tables: JungleTables;
  view: Readonly<SugarView>;
  tracker: Tracker;
  choice: Choice;
  best: Choice;
}

/** Two chances that are closer than this are not worth telling apart. */
const CLEAR_GAP = 0.02;

const going = ({ move }: Choice) => (move === 'wait' ? 'Waiting' : `Going ${move}`);

const CHANCES: [what: string, chanceOf: (outcomes: StepOutcomes) => number][] = [
  ['finding him', ({ found }) => found.chance],
  ['feeling warmth', ({ cold }) => Math.max(0, 1 - cold.chance)],
  ['getting very hot', ({ hot }) => hot.chance],
];

function riskOf({ choice: { danger, cost, effort }, best }: Pair): Fault | undefined {
  const fault = (flaw: string) => ({ habit: BAD_HABITS.risks, flaw, remedy: `${going(best)} is safer.` });
  if (danger.pit > 0) return fault('That pit was in sight, and a fall starts the search again.');
  if (danger.caught > best.danger.caught)
    return fault(
      `${capitalise(aPercent(danger.caught))} risk of being caught: a predator could reach that cell.`,
    );
  if (cost - best.cost <= 2 * (effort - best.effort) || cost === best.cost) return undefined;
  return fault(
    danger.poacher > best.danger.poacher
      ? `${capitalise(aPercent(danger.poacher))} risk of meeting a poacher.`
      : 'Predators could hem you in there.',
  );
}

function homeFault({ tables, view, tracker, choice, best }: Pair): Fault {
  const fault = (flaw: string, remedy: string) => ({
    habit: BAD_HABITS.detours,
    flaw,
    remedy: `${going(best)} ${remedy}.`,
  });
  const fromCamp = tables.distancesFrom(view.camp);
  if (fromCamp[choice.to]! > fromCamp[best.to]!)
    return fault('Every guess counts, and that one was not the quickest way to camp.', 'leaves you nearer');
  const visits = tracker.footprints.lastVisits();
  return tables.hasObstacles && visits[choice.to] === -1 && visits[best.to] !== -1
    ? fault('That cell may hide a wall or a pit.', 'keeps to ground that you have walked')
    : fault('That way home is likely to be blocked.', 'is clearer');
}

function habitInSearch({ view, choice }: Pair): BadHabit {
  if (choice.move === 'wait') return BAD_HABITS.waiting;
  return view.warmth === 'hot' || view.warmth === 'warm' ? BAD_HABITS.lostScent : BAD_HABITS.coldGround;
}

function searchFault(pair: Pair): Fault {
  const { view, tracker, choice, best } = pair;
  const stumbling = tracker.stumbleCost(choice.to) - tracker.stumbleCost(best.to);
  if (stumbling > 0 && 2 * stumbling > choice.effort - best.effort)
    return {
      habit: BAD_HABITS.risks,
      flaw: 'That cell may hide a wall or a pit.',
      remedy: `${going(best)} is surer ground.`,
    };
  const habit = habitInSearch(pair);
  const fault = (flaw: string, remedy: string) => ({ habit, flaw, remedy: `${going(best)} ${remedy}.` });
  if (choice.move === 'wait' && view.player === view.camp)
    return fault('Sugar never comes into camp, so waiting here cannot find him.', 'starts the search');
  const [own, better] = [tracker.outcomes(choice), tracker.outcomes(best)];
  const clear = CHANCES.find(([, chanceOf]) => chanceOf(better) > chanceOf(own) + CLEAR_GAP);
  if (clear) {
    const [what, chanceOf] = clear;
    return fault(`Its chance of ${what} was ${percent(chanceOf(own))}.`, `had ${percent(chanceOf(better))}`);
  }
  return best.move === 'wait'
    ? fault('He moves too, so you could pass each other.', 'puts you in step with him')
    : fault('It leaves you badly placed for where he may be.', 'does better');
}

export function faultOf(pair: Pair): Fault {
  return riskOf(pair) ?? (pair.view.carrying ? homeFault : searchFault)(pair);
}
