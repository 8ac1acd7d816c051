// Names what is wrong with a probe, from how it differs from the coach's.
import type { BadHabit, Fault } from '../../../core/game/coach';
import { aPercent, capitalise, count, percent } from '../../../core/text';
import { chanceOfHit, smallestHidden, type Belief } from '../belief/belief';
import type { CellNamer } from '../presentation/cell-names';
import { shipNames } from '../rules/names';
import { BAD_HABITS } from './habits';
import { everyNth } from './merit';
import { CERTAIN, isByWreck, isOnEdge, leadAt, neglectedShip, spacingsOf, waysAcross } from './probe';

/** A follow-up with this share of another's chance is as good as the eye can tell. */
const AS_LIKELY = 0.85;

type Flaw = [habit: BadHabit, flaw: string];

/** The probe that was made, and the coach's. */
interface Pair {
  belief: Belief;
  cell: number;
  better: number;
  nameCell: CellNamer;
}

function flawInSpacing({ belief, cell, better, nameCell }: Pair): Flaw | undefined {
  const { length } = smallestHidden(belief);
  const [own, best] = [spacingsOf(belief, cell), spacingsOf(belief, better)];
  const [near, nearBest] = [own, best].map((all) => all.filter(({ distance }) => distance < length));
  const [wide, wideBest] = [own, best].map((all) => all.filter(({ distance }) => distance > length));
  if (near!.length > nearBest!.length)
    return [
      BAD_HABITS.crowdedProbes,
      `Too near ${nameCell(near![0]!.miss)}: ${everyNth(length)} is enough for a ship of ${length}.`,
    ];
  if (wide!.length > wideBest!.length)
    return [
      BAD_HABITS.wideGaps,
      `A ship of ${length} still fits between it and ${nameCell(wide![0]!.miss)}.`,
    ];
  return undefined;
}

function flawInHunt(pair: Pair): Flaw {
  const { belief, cell, better } = pair;
  const { ship, coverage } = neglectedShip(belief, cell, better);
  const ways = coverage.counts[cell]!;
  const name = `the ${shipNames(belief.options.fleet)[ship]}`;
  const room =
    ways === 0 ? `${name} does not fit there` : `${name} could lie across it in ${count(ways, 'way')}`;
  const isNew = (holds: typeof isOnEdge) => holds(belief, cell) && !holds(belief, better);
  if (isNew(isByWreck)) return [BAD_HABITS.roundWrecks, `Beside a wreck, ${room}.`];
  const spacing = flawInSpacing(pair);
  // Any lattice has to reach the edge, so there a wide gap is the fault that a player can mend.
  if (spacing?.[0] === BAD_HABITS.wideGaps) return spacing;
  if (isNew(isOnEdge)) return [BAD_HABITS.edges, `On the edge, ${room}.`];
  return spacing ?? [BAD_HABITS.crampedCells, `${capitalise(room)}.`];
}

function flawOf(pair: Pair): Flaw {
  const { belief, cell, better } = pair;
  const { until, apart } = belief.options;
  const chance = chanceOfHit(belief, cell);
  if (chance === 0)
    return isByWreck(belief, cell)
      ? [
          BAD_HABITS.roundWrecks,
          `No ship fits ${apart ? 'here, since ships never touch' : 'beside that wreck'}.`,
        ]
      : [BAD_HABITS.deadWater, 'No ship fits here any more.'];
  if (chance >= CERTAIN)
    return [BAD_HABITS.knownAnswers, 'That hit was certain, so it told you nothing new.'];
  const [lead, betterLead] = [leadAt(belief, cell), leadAt(belief, better)];
  if (lead && until === 'located' && lead.chance > 0.5)
    return [
      BAD_HABITS.knownAnswers,
      `A hit was ${percent(lead.chance)} likely, so the answer told you little.`,
    ];
  if (lead) return [BAD_HABITS.longShots, `It had ${aPercent(lead.chance)} chance of hitting ${lead.name}.`];
  if (betterLead) return [BAD_HABITS.looseHits, `It does not follow up ${betterLead.name}.`];
  return flawInHunt(pair);
}

function remedyOf({ belief, cell, better, nameCell }: Pair): string {
  const [lead, name] = [leadAt(belief, better), nameCell(better)];
  if (lead)
    return lead.chance >= CERTAIN
      ? `${capitalise(lead.name)} has to be on ${name}.`
      : `${name} closes in, with ${aPercent(Math.min(0.99, lead.chance))} chance of a hit.`;
  if (belief.hidden.length === 0) return `${name} can still tell you something.`;
  const { ship, coverage } = neglectedShip(belief, cell, better);
  const ways = coverage.counts[better]!;
  return ways > coverage.counts[cell]!
    ? `The ${shipNames(belief.options.fleet)[ship]} could lie across ${name} in ${count(ways, 'way')}.`
    : `${name} leaves fewer probes to cover the rest.`;
}

/** Undefined where the two differ in nothing that a player could go by. */
export function faultOf(pair: Pair): Fault | undefined {
  const { belief, cell, better } = pair;
  const [lead, betterLead] = [leadAt(belief, cell), leadAt(belief, better)];
  const merit = ({ chance }: { chance: number }) =>
    belief.options.until === 'sunk' ? chance : Math.min(chance, 1 - chance);
  if (lead && betterLead && merit(lead) >= AS_LIKELY * merit(betterLead)) return undefined;
  const [habit, flaw] = flawOf(pair);
  return { habit, flaw, remedy: remedyOf(pair) };
}

/** Why a hunting probe that tests far fewer placements than the coach's is as good all the same. */
export function excuseOf({ belief, cell, better }: Pair): string | undefined {
  const [ways, most] = [waysAcross(belief, cell), waysAcross(belief, better)];
  if (4 * ways > 3 * most || leadAt(belief, cell) || leadAt(belief, better)) return undefined;
  return `It tests only ${count(ways, 'placement')}, but awkward ones, which would have cost a probe later.`;
}
