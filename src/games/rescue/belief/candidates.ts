import type { Point, Reading, RescueView } from '../rules/types';

/** A diagonal run of cells: (x + t, y + slope * t) for each t from 0 to length - 1. */
interface Run extends Point {
  readonly slope: 1 | -1;
  readonly length: number;
}

/** The values of t from `first` to `last`. A span may reach beyond its run, and is empty if `last` is the lower. */
type Span = readonly [first: number, last: number];

function slice({ x, y, slope, length }: Run, [first, last]: Span): Run[] {
  const start = Math.max(first, 0);
  const kept = Math.min(last, length - 1) - start + 1;
  return kept > 0 ? [{ x: x + start, y: y + slope * start, slope: kept > 1 ? slope : 1, length: kept }] : [];
}

/** The values of t at which the run's line meets the point's column and its row. */
function crossings(run: Run, point: Point): [number, number] {
  return [point.x - run.x, run.slope * (point.y - run.y)];
}

function spanInSquare(run: Run, centre: Point, radius: number): Span {
  const [column, row] = crossings(run, centre);
  return [Math.max(column, row) - radius, Math.min(column, row) + radius];
}

/** The cells of a run at this range. The range is least between the two crossings, and grows by 2 a cell beyond them. */
function partsAtRange(run: Run, from: Point, range: number): Run[] {
  const [column, row] = crossings(run, from);
  const [first, last] = [Math.min(column, row), Math.max(column, row)];
  const beyond = (range - (last - first)) / 2;
  if (beyond === 0) return slice(run, [first, last]);
  if (beyond < 0 || !Number.isInteger(beyond)) return [];
  return [first - beyond, last + beyond].flatMap((t) => slice(run, [t, t]));
}

/** How the sum of |t - crossing| over a run changes when the crossing shifts. */
function growthAlongAxis({ length }: Run, crossing: number, shift: number): number {
  let growth = 0;
  for (let t = Math.min(crossing, crossing + shift); t < Math.max(crossing, crossing + shift); t++) {
    growth += 2 * Math.min(Math.max(t + 1, 0), length) - length;
  }
  return Math.sign(shift) * growth;
}

/**
 * The cells that may hold the disabled ship, all equally likely. They are kept as diagonal runs, so a grid of 10^15 is
 * no slower than a small one.
 */
export class Candidates {
  readonly count: number;

  private constructor(private readonly runs: readonly Run[]) {
    this.count = runs.reduce((sum, run) => sum + run.length, 0);
  }

  /** The cells that agree with the first reading, which is always in contact. */
  static atStart({ at, range, disabled }: Reading, size: number): Candidates {
    if (disabled) return new Candidates([{ ...disabled, slope: 1, length: 1 }]);
    const length = range ?? 0;
    const diamond: Run[] = [
      { x: at.x - length, y: at.y, slope: 1, length },
      { x: at.x, y: at.y + length, slope: -1, length },
      { x: at.x + 1, y: at.y - length + 1, slope: 1, length },
      { x: at.x - length + 1, y: at.y - 1, slope: -1, length },
    ];
    const middle = { x: size / 2, y: size / 2 };
    return new Candidates(diamond.flatMap((run) => slice(run, spanInSquare(run, middle, size / 2))));
  }

  /** The number of separate runs. */
  get pieces(): number {
    return this.runs.length;
  }

  /** One of the cells, if there are any. */
  get first(): Point | undefined {
    return this.runs[0];
  }

  /** The candidates that would give this range if it were read at `at`. A null range means out of contact. */
  giving(at: Point, range: number | null, size: number): Candidates {
    const kept: Run[] = [];
    for (const run of this.runs) {
      const [first, last] = spanInSquare(run, at, size);
      if (range !== null) {
        for (const part of slice(run, [first, last])) kept.push(...partsAtRange(part, at, range));
      } else if (first > last) {
        kept.push(run);
      } else {
        kept.push(...slice(run, [0, first - 1]), ...slice(run, [last + 1, run.length]));
      }
    }
    return new Candidates(kept);
  }

  /** The moves that a thrust between these two places adds to the shortest route, summed over the cells. */
  detour(from: Point, to: Point): number {
    let growth = 0;
    for (const run of this.runs) {
      const [column, row] = crossings(run, from);
      growth += growthAlongAxis(run, column, to.x - from.x);
      growth += growthAlongAxis(run, row, run.slope * (to.y - from.y));
    }
    return this.count + growth / 2;
  }

  has(cell: Point): boolean {
    return this.runs.some((run) => {
      const [column, row] = crossings(run, cell);
      return column === row && column >= 0 && column < run.length;
    });
  }

  /** Equal keys mean the same cells, as seen from the ship. */
  keyFrom(ship: Point): string {
    return this.runs.map(({ x, y, slope, length }) => [x - ship.x, y - ship.y, slope * length]).join();
  }
}

/** Follows a live view, and gives the cells that agree with all its readings so far. */
export function followReadings({ readings }: Readonly<RescueView>, size: number): () => Candidates {
  let candidates = Candidates.atStart(readings[0]!, size);
  let seen = 1;
  return () => {
    for (; seen < readings.length; seen++) {
      const { at, range } = readings[seen]!;
      candidates = candidates.giving(at, range, size);
    }
    return candidates;
  };
}
