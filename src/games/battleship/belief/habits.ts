import { sumOf } from '../../../core/numbers';
import { placementsOf } from '../rules/fleet';
import type { BattleshipOptions, Placement } from '../rules/types';
import type { Belief } from './belief';

/** The rows and columns that a ship spans, as shares of the way across the board. */
interface Span {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A way in which people place ships, and how likely it is before any probe. */
interface Habit {
  prior: number;
  fits(span: Span): boolean;
}

const touchesBorder = ({ top, left, bottom, right }: Span) => top * left === 0 || bottom === 1 || right === 1;
const liesOnBorder = ({ top, left, bottom, right }: Span) => bottom * right === 0 || top === 1 || left === 1;

/** A stretch of one axis that a ship keeps within. */
type Band = (from: number, to: number) => boolean;

const nearEnds = (share: number): [Band, Band] => [(_, to) => to < share, (from) => from > 1 - share];
const inRows =
  (band: Band) =>
  ({ top, bottom }: Span) =>
    band(top, bottom);
const inColumns =
  (band: Band) =>
  ({ left, right }: Span) =>
    band(left, right);

const HALVES = nearEnds(0.6);
const THIRDS = nearEnds(0.3);
const MIDDLE: Band = (from, to) => from > 0.25 && to < 0.75;
const SIDES = [...THIRDS.map(inRows), ...THIRDS.map(inColumns)];
const CORNERS = HALVES.flatMap((rows) =>
  HALVES.map((columns) => (span: Span) => inRows(rows)(span) && inColumns(columns)(span)),
);

const anyOf =
  (...places: Habit['fits'][]) =>
  (span: Span) =>
    places.some((fits) => fits(span));
const each = (prior: number, places: Habit['fits'][]): Habit[] => places.map((fits) => ({ prior, fits }));

// The priors are odds, tuned by playing on the classic board. They lean toward the habits that cost a seeker most.
const HABITS: Habit[] = [
  { prior: 1.5, fits: () => true },
  { prior: 0.08, fits: liesOnBorder },
  { prior: 0.05, fits: touchesBorder },
  ...each(0.02, [
    (span) => !touchesBorder(span),
    ({ top, bottom }) => top === bottom,
    ({ left, right }) => left === right,
  ]),
  ...each(
    0.01,
    [...HALVES, MIDDLE].flatMap((band) => [inRows(band), inColumns(band)]),
  ),
  ...each(0.02, CORNERS),
  ...each(0.015, [anyOf(CORNERS[0]!, CORNERS[3]!), anyOf(CORNERS[1]!, CORNERS[2]!)]),
  ...each(0.01, SIDES),
  ...each(
    0.008,
    SIDES.flatMap((side, index) => SIDES.slice(0, index).map((other) => anyOf(side, other))),
  ),
];

/** The weight of a placement that breaks a habit, since nobody keeps to one without fail. */
const LAPSE = 0.04;
/** A seeker reaches the border last, so a ship along it is costly. Every habit weighs such a placement this much more. */
const BORDER_WARINESS = 1.45;

/** Placements that fit the same habits are of one kind, which keeps the sums over habits short. */
class Kinds {
  /** For each kind and then each habit, the chance that a ship of this length takes one given placement. */
  readonly chances: number[][];
  readonly placements: Placement[];
  private readonly kinds: Uint16Array;

  constructor(size: number, length: number) {
    this.placements = placementsOf(size, length);
    this.kinds = new Uint16Array(2 * size * size);
    const along = (cell: number) =>
      [Math.floor(cell / size) / (size - 1), (cell % size) / (size - 1)] as const;
    const known = new Map<string, number>();
    const weights: number[][] = [];
    const totals = HABITS.map(() => 0);
    for (const placement of this.placements) {
      const [top, left] = along(placement.start);
      const [bottom, right] = along(placement.start + (length - 1) * placement.step);
      const span = { top, left, bottom, right };
      const wariness = liesOnBorder(span) ? BORDER_WARINESS : 1;
      const weight = HABITS.map((habit) => wariness * (habit.fits(span) ? 1 : LAPSE));
      const key = weight.join();
      if (!known.has(key)) known.set(key, weights.push(weight) - 1);
      this.kinds[indexOf(placement)] = known.get(key)!;
      weight.forEach((share, habit) => (totals[habit]! += share));
    }
    this.chances = weights.map((weight) => weight.map((share, habit) => share / totals[habit]!));
  }

  of(placement: Placement): number {
    return this.kinds[indexOf(placement)]!;
  }

  /** Under each habit, the chance that the ship takes one of these placements. */
  likelihoods(placements: readonly Placement[]): number[] {
    const counts = this.chances.map(() => 0);
    for (const placement of placements) counts[this.of(placement)]!++;
    const sums = HABITS.map(() => 0);
    counts.forEach((count, kind) => {
      const chances = this.chances[kind]!;
      if (count > 0)
        for (let habit = 0; habit < sums.length; habit++) sums[habit]! += count * chances[habit]!;
    });
    return sums;
  }
}

const indexOf = ({ start, step }: Placement) => 2 * start + Number(step > 1);

function isOpen({ start, step }: Placement, length: number, closed: Uint8Array): boolean {
  for (let index = 0; index < length; index++) if (closed[start + index * step]) return false;
  return true;
}

/** Learns how a fleet was placed, by Bayes' rule over the habits, from hits and misses alike. */
export class Habits {
  private readonly kinds: Kinds[];

  constructor(private readonly options: BattleshipOptions) {
    const { size, fleet } = options;
    const byLength = new Map([...new Set(fleet)].map((length) => [length, new Kinds(size, length)]));
    this.kinds = fleet.map((length) => byLength.get(length)!);
  }

  /** For each cell, the chance that a hidden ship lies there, and that one which has been hit does. */
  chances({ contacts, closed }: Belief): { hidden: Float64Array; contacts: Float64Array } {
    const ships = this.options.fleet
      .map((length, ship) => {
        const kinds = this.kinds[ship]!;
        const contact = contacts.find((known) => known.ship === ship);
        const placements =
          contact?.placements ?? kinds.placements.filter((next) => isOpen(next, length, closed));
        return { length, kinds, contact, placements, likelihoods: kinds.likelihoods(placements) };
      })
      // Where hits are unnamed, a ship with no room in open water lies on some of them.
      .filter(({ placements }) => placements.length > 0);
    const odds = HABITS.map(({ prior }, habit) =>
      ships.reduce((product, ship) => product * ship.likelihoods[habit]!, prior),
    );
    const total = sumOf(odds);

    const chances = { hidden: new Float64Array(closed.length), contacts: new Float64Array(closed.length) };
    for (const { length, kinds, contact, placements, likelihoods } of ships) {
      const byKind = kinds.chances.map((byHabit) =>
        byHabit.reduce(
          (sum, chance, habit) => sum + (odds[habit]! / total) * (chance / likelihoods[habit]!),
          0,
        ),
      );
      const cells = contact ? chances.contacts : chances.hidden;
      for (const placement of placements) {
        const chance = byKind[kinds.of(placement)]!;
        for (let index = 0; index < length; index++)
          cells[placement.start + index * placement.step]! += chance;
      }
    }
    return chances;
  }
}
