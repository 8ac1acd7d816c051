import type { BadHabit } from '../../../core/game/coach';
import { aPercent, capitalise, count, grouped, ordinal, percent } from '../../../core/text';
import { chanceOfHit, smallestHidden, type Belief } from '../belief/belief';
import type { Coverage } from '../belief/coverage';
import type { CellNamer } from '../presentation/cell-names';
import { cellsAround } from '../rules/fleet';
import { rowAndColumn, shipNames } from '../rules/names';
import { MISS, UNNAMED } from '../rules/types';
import { latticeMargin } from '../strategies/survey';
import { BAD_HABITS } from './habits';
import { bestUse, CERTAIN, type Use } from './worth';

/** Once a lattice has this many fewer cells left than any other, the hunt has plainly chosen it. */
const CLEAR_MARGIN = 2;

const everyNth = (length: number) =>
  `every ${['other', 'third', 'fourth', 'fifth'][length - 2] ?? ordinal(length)} diagonal`;

/** An earlier miss in a cell's row or column that is needlessly near: a wider gap would still be too small for a ship. */
function crowdingMiss(belief: Belief, cell: number): number | undefined {
  const { size } = belief.options;
  const [row, column] = rowAndColumn(cell, size);
  const { length } = smallestHidden(belief);
  return belief.view.probes.findLast((probe) => {
    const [down, across] = [Math.floor(probe / size) - row, (probe % size) - column];
    return belief.view.marks[probe] === MISS && down * across === 0 && Math.abs(down + across) < length;
  });
}

const coverageOf = ({ hidden }: Belief, ship: number) =>
  hidden.find((other) => other.ship === ship)?.coverage;

function praiseHunt(belief: Belief, cell: number, name: string, { counts, total }: Coverage): string {
  const { hidden } = belief;
  const smallest = smallestHidden(belief);
  if (
    smallest.length > 1 &&
    latticeMargin(belief, smallest.length, cell) >= CLEAR_MARGIN &&
    crowdingMiss(belief, cell) === undefined
  )
    return `The smallest ship to find is ${smallest.length} long, so ${everyNth(smallest.length)} is enough.`;
  if (hidden.every(({ coverage }) => coverage.length === 1))
    return 'Only one-cell ships are left, so any open cell is as good.';
  if (hidden.length === 1)
    return `A miss would leave the ${name} ${count(total - counts[cell]!, 'place')} to hide, of ${grouped(total)}.`;
  const ways = hidden.reduce((sum, { coverage }) => sum + coverage.counts[cell]!, 0);
  return `Room for the hidden ships: they could lie across it in ${count(ways, 'way')}.`;
}

/** The idea behind a good probe. */
export function praise(belief: Belief, cell: number): string {
  const { ship, counts, total } = bestUse(belief, cell);
  const tested = counts[cell]!;
  if (ship === UNNAMED)
    return tested >= CERTAIN * total
      ? 'A ship has to be here.'
      : `Follows up a hit, with ${aPercent(Math.min(0.99, chanceOfHit(belief, cell)))} chance of another.`;
  const [name = '', coverage] = [shipNames(belief.options.fleet)[ship], coverageOf(belief, ship)];
  // If only a sinking names its ship, one with a single place left in open water may still lie on the hits instead.
  if (tested === total && belief.options.reports !== 'sunk') return `The ${name} has to be here.`;
  if (coverage) return praiseHunt(belief, cell, name, coverage);
  return belief.options.until === 'sunk'
    ? `Closes in on the ${name}, with ${aPercent(tested / total)} chance of a hit.`
    : `The ${name} has ${total} places left, and this splits them ${tested} to ${total - tested}.`;
}

type Fault = { reason: string; habit: BadHabit };

function faultInHunt(
  belief: Belief,
  cell: number,
  advice: number,
  { ship, counts }: Use,
  nameCell: CellNamer,
): Fault {
  const { fleet } = belief.options;
  const { length } = smallestHidden(belief);
  const miss = crowdingMiss(belief, cell);
  // If the cell tests at least half as many placements as the advice, it is not cramped, so blame the spacing.
  if (
    miss !== undefined &&
    crowdingMiss(belief, advice) === undefined &&
    2 * counts[cell]! >= counts[advice]!
  )
    return {
      reason: `Too near ${nameCell(miss)}: ${everyNth(length)} is enough for a ship of ${length}.`,
      habit: BAD_HABITS.crowdedProbes,
    };
  return {
    reason: `The ${shipNames(fleet)[ship]} could lie across it in ${count(counts[cell]!, 'way')}, and across ${nameCell(advice)} in ${counts[advice]}.`,
    habit: BAD_HABITS.crampedCells,
  };
}

function faultInClosing(
  belief: Belief,
  cell: number,
  advice: number,
  { ship, counts, total }: Use,
  nameCell: CellNamer,
): Fault {
  const { fleet, until } = belief.options;
  const chanceAt = (at: number) => counts[at]! / total;
  const name = `the ${shipNames(fleet)[ship]}`;
  const hit = ship === UNNAMED ? 'Another hit' : `A hit on ${name}`;
  const [better, habit] = [nameCell(advice), BAD_HABITS.looseHits];
  const [here, there] = [percent(chanceAt(cell)), percent(chanceAt(advice))];
  if (chanceAt(cell) === 0)
    return {
      reason: `${ship === UNNAMED ? 'No ship already hit can' : `${capitalise(name)} was hit, and cannot`} reach here. ${better} closes in.`,
      habit,
    };
  return until === 'sunk'
    ? { reason: `${hit} was ${here} likely here, and ${there} at ${better}.`, habit }
    : {
        reason: `A hit was ${here} likely here. At ${better}, ${there} is nearer a coin toss.`,
        habit: BAD_HABITS.knownAnswers,
      };
}

/** Why a probe is worse than the one advised. */
export function fault(belief: Belief, cell: number, advice: number, nameCell: CellNamer): Fault {
  const use = bestUse(belief, cell);
  if (use.worth > 0) {
    const advised = bestUse(belief, advice);
    const shouldHunt = coverageOf(belief, advised.ship) !== undefined;
    if (shouldHunt && !coverageOf(belief, use.ship))
      return {
        reason: `Another hit was only ${percent(chanceOfHit(belief, cell))} likely here. Hunting at ${nameCell(advice)} does more.`,
        habit: BAD_HABITS.longShots,
      };
    return (shouldHunt ? faultInHunt : faultInClosing)(belief, cell, advice, advised, nameCell);
  }
  if (chanceOfHit(belief, cell) > 0)
    return { reason: 'That hit was certain, so it told you nothing new.', habit: BAD_HABITS.knownAnswers };
  const { apart, size } = belief.options;
  const touchesHit = apart && cellsAround(size, cell).some((near) => belief.view.marks[near]! > 0);
  return {
    reason: touchesHit ? 'No ship fits here, since ships never touch.' : 'No ship fits here any more.',
    habit: BAD_HABITS.deadWater,
  };
}
