// What each lesson asks of a move: exactly its idea, so that whoever follows the idea is never faulted.
import type { Judge } from '../../core/game/coach';
import { mostBy, sumOf } from '../../core/numbers';
import { aPercent, percent } from '../../core/text';
import { firstBest } from '../../games/battleship/belief/belief';
import { cellNamer } from '../../games/battleship/presentation/cell-names';
import { covers } from '../../games/battleship/rules/fleet';
import { placementsFitting } from '../../games/battleship/rules/located';
import { UNPROBED, type BattleshipOptions, type BattleshipView } from '../../games/battleship/rules/types';
import { lattice } from '../../games/battleship/strategies/lattice';
import { Jungle } from '../../games/sugar/rules/jungle';
import type { SugarOptions, SugarView } from '../../games/sugar/rules/types';
import type { Table } from './table';
import type { PlayRound } from './types';

/** With `better`, the move is a miss. */
export interface Ruling {
  reason: string;
  better?: unknown;
}

export type Rule = (move: unknown, table: Table, judge: Judge) => Ruling;

/** Passes a move that loses less than `tolerance`. With `keepsAnswer`, a miss is told nothing of the better move. */
export function coachRule(tolerance: number, keepsAnswer = false): Rule {
  return (move, _table, judge) => {
    const [grade, advice] = [judge.grade(move), judge.advise()];
    if (advice.move === move) return { reason: advice.reason };
    if (!grade) return { reason: 'This game can still be won.', better: advice.move };
    const { best, loss, merit, fault } = grade;
    // Where the coach would stop, a move loses nothing, since the game is lost already. It is a miss all the same.
    if (!judge.grade(best)) return { reason: merit, better: best };
    if (loss < tolerance || !fault) return { reason: merit };
    return { reason: keepsAnswer ? fault.flaw : `${fault.flaw} ${fault.remedy}`, better: best };
  };
}

/** For a fleet of one ship: its places, and how many of them cover each cell that is not yet probed. */
function placesIn({ setup, match }: Table) {
  const [options, view] = [setup.options as BattleshipOptions, match.view as BattleshipView];
  const places = placementsFitting(options, view, 0);
  const counts = Float64Array.from(view.marks, (mark, cell) =>
    mark === UNPROBED ? places.filter((place) => covers(place, options.fleet[0]!, cell)).length : 0,
  );
  return { total: places.length, counts, nameOf: cellNamer(options) };
}

/** A cell this nearly as good as the best is as good as the eye can tell. */
const NEAR_ENOUGH = 0.75;

const likeliest: Rule = (move, table) => {
  const { total, counts, nameOf } = placesIn(table);
  const [own, best] = [counts[move as number]!, firstBest(counts)];
  if (own === total) return { reason: 'The ship has to be there.' };
  if (own >= NEAR_ENOUGH * counts[best]!)
    return { reason: `That cell was covered by ${own} of the ship's ${total} positions.` };
  const here =
    own === 0
      ? 'The ship does not fit on'
      : `Only ${own} of the ship's ${total} positions ${own === 1 ? 'covers' : 'cover'}`;
  const there =
    counts[best] === total
      ? `It has to be on ${nameOf(best)}`
      : `${nameOf(best)} is a hit in ${counts[best]} of ${total}`;
  return { reason: `${here} ${nameOf(move as number)}. ${there}.`, better: best };
};

const evenSplit: Rule = (move, table) => {
  const { total, counts, nameOf } = placesIn(table);
  const smaller = counts.map((covering) => Math.min(covering, total - covering));
  const [cell, best] = [move as number, firstBest(smaller)];
  const odds = (at: number) => `${nameOf(at)} is a hit in ${counts[at]} of the ship's ${total} positions`;
  if (smaller[cell] === smaller[best]) return { reason: `${odds(cell)}, as near to half as any cell.` };
  return {
    reason: `${odds(cell)}. ${nameOf(best)} is in ${counts[best]}, which is nearer to half.`,
    better: best,
  };
};

const onLattice: Rule = (move, { setup, match }) => {
  const { size, fleet } = setup.options as BattleshipOptions;
  const { probes } = match.view as BattleshipView;
  const length = fleet[0]!;
  const open = ([1, -1] as const)
    .flatMap((slope) => Array.from({ length }, (_, phase) => lattice(size, length, phase, slope)))
    .filter((cells) => probes.every((probe) => cells.includes(probe)));
  const kept = open.find((cells) => cells.includes(move as number));
  const left = (kept ?? open[0]!).filter((cell) => cell !== move && !probes.includes(cell));
  if (!kept)
    return {
      reason: `That is off your diagonals. You would still have to probe all ${left.length} of their open cells.`,
      better: left[0],
    };
  return {
    reason:
      left.length > 0
        ? `On your diagonals, with ${left.length} to go.`
        : `Caught, with ${probes.length + 1} probes of ${size * size} cells.`,
  };
};

/** Every legal step, waiting included, with where it ends. */
function stepsIn({ setup, match }: Table) {
  const [jungle, view] = [new Jungle(setup.options as SugarOptions), match.view as SugarView];
  const steps = [...jungle.directions, 'wait' as const].flatMap((move) => {
    const to = move === 'wait' ? view.player : jungle.step(view.player, move);
    return to === undefined ? [] : [{ move, to }];
  });
  return { jungle, view, steps };
}

const towardHim: Rule = (move, table, judge) => {
  const { jungle, view, steps } = stepsIn(table);
  const heat = judge.heat();
  const weights = Array.from({ length: jungle.cells }, (_, cell) =>
    heat(jungle.coordinate(cell, 0), jungle.coordinate(cell, 1), 0),
  );
  const total = sumOf(weights);
  const nearer = (to: number) =>
    weights.reduce(
      (sum, weight, cell) =>
        sum + (jungle.distance(to, cell) < jungle.distance(view.player, cell) ? weight : 0),
      0,
    ) / total;
  const [own, best] = [
    nearer(steps.find((step) => step.move === move)!.to),
    mostBy(steps, ({ to }) => nearer(to)),
  ];
  if (own >= Math.min(0.5, NEAR_ENOUGH * nearer(best.to)))
    return { reason: `There was ${aPercent(own)} chance that he lay that way.` };
  const here =
    move === 'wait'
      ? 'Waiting gets you no nearer'
      : `The chance that he lies that way is only ${percent(own)}`;
  return { reason: `${here}. Going ${best.move}, it is ${percent(nearer(best.to))}.`, better: best.move };
};

const safeStep: Rule = (move, table) => {
  const { jungle, view, steps } = stepsIn(table);
  const isSafe = (to: number) =>
    to === view.camp || view.predators.every((predator) => jungle.distance(predator, to) > 1);
  const gain = (to: number) => jungle.distance(view.player, view.camp) - jungle.distance(to, view.camp);
  const safe = steps.filter(({ to }) => isSafe(to));
  if (safe.length === 0) return { reason: 'You were cornered: no step was safe.' };
  const [{ to }, best] = [steps.find((step) => step.move === move)!, mostBy(safe, (step) => gain(step.to))];
  if (!isSafe(to))
    return { reason: 'A predator could reach you there, and the game would be lost.', better: best.move };
  if (gain(to) > 0)
    return { reason: to === view.camp ? 'Home, without a single risk.' : 'Safe, and nearer to camp.' };
  if (gain(best.to) > 0)
    return { reason: `Safe, but going ${best.move} is safe too, and nearer to camp.`, better: best.move };
  return { reason: 'No safe step led nearer, so you were right to keep clear.' };
};

export const RULES: Record<PlayRound['rule'], Rule> = {
  coach: coachRule(0.5),
  likeliest,
  'even split': evenSplit,
  lattice: onLattice,
  'toward him': towardHim,
  'safe step': safeStep,
};
