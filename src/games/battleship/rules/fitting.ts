// Decides whether any layout gives a view's answers. It first lays ships on the hits, always on the hit that has the
// fewest ways to be covered, and then lays the rest of the fleet in open water.
import { leastBy, mostBy, sumOf } from '../../../core/numbers';
import { berthOf, cellsAround, cellsOf, covers, intrudes, type Berth } from './fleet';
import { rowAndColumn } from './names';
import { UNNAMED, UNPROBED, type BattleshipView, type Placement, type Waters } from './types';

/** About a tenth of a second. Packing ships is a hard problem, and answers can be made up to show it. */
const MOST_STEPS = 2_000_000;

export type Fitting =
  /** `undecided`: the search ran out of steps. `crowded`: each ship has a place, but not all of them at once. */
  | { kind: 'fits' }
  | { kind: 'undecided' }
  | { kind: 'crowded' }
  | { kind: 'no room'; ship: number }
  | { kind: 'stray hit'; cell: number };

/** A way for a ship to lie that agrees with every answer, wherever the other ships may be. */
interface Way extends Berth {
  ship: number;
}

/** A hit that no laid ship covers, and the ways that are left to cover it. */
interface OpenHit {
  cell: number;
  ways: Way[];
}

class Fitter {
  private stepsLeft = MOST_STEPS;
  /** For each hit, how many came before it. */
  private readonly hitOrder: Map<number, number>;

  constructor(
    private readonly waters: Waters,
    private readonly view: BattleshipView,
  ) {
    const hits = view.probes.filter((cell) => view.marks[cell]! > 0);
    this.hitOrder = new Map(hits.map((cell, order) => [cell, order]));
  }

  fit(): Fitting {
    const { fleet } = this.waters;
    const ships = [...fleet.keys()].sort((a, b) => fleet[b]! - fleet[a]!);
    const hits = this.waysOverHits();
    const hasRoom = (ship: number) =>
      hits.some(({ ways }) => ways.some((way) => way.ship === ship)) ||
      !this.waysInOpenWater(ship, [], 0).next().done;
    // A ship that the answers name is the likeliest cause.
    const ship = ships
      .toSorted((a, b) => this.view.hits[b]! - this.view.hits[a]!)
      .find((next) => !hasRoom(next));
    if (ship !== undefined) return { kind: 'no room', ship };
    const stray = hits.findLast(({ ways }) => ways.length === 0);
    if (stray) return { kind: 'stray hit', cell: stray.cell };
    if (this.cover(hits, ships, [])) return { kind: 'fits' };
    return { kind: this.stepsLeft > 0 ? 'crowded' : 'undecided' };
  }

  private cover(hits: readonly OpenHit[], waiting: readonly number[], laid: readonly Way[]): boolean {
    if (hits.length === 0) return this.hide(waiting, laid, 0);
    if (this.stepsLeft <= 0 || this.areTooMany(hits, waiting)) return false;
    const { fleet } = this.waters;
    return leastBy(hits, ({ ways }) => ways.length).ways.some((way) => {
      if (waiting.some((other) => other < way.ship && this.areAlike(other, way.ship))) return false;
      const open = hits.filter(({ cell }) => !covers(way.placement, fleet[way.ship]!, cell));
      this.stepsLeft -= sumOf(hits.map(({ ways }) => ways.length));
      const isClear = ({ ship, hull }: Way) => ship !== way.ship && !intrudes(hull, way.claim);
      return this.cover(
        open.map(({ cell, ways }) => ({ cell, ways: ways.filter(isClear) })),
        waiting.filter((ship) => ship !== way.ship),
        [...laid, way],
      );
    });
  }

  /** The longest first. Like ships are laid in reading order, since swapping them changes nothing. */
  private hide([ship, ...others]: readonly number[], laid: readonly Way[], from: number): boolean {
    if (ship === undefined) return true;
    const hasTwin = others.length > 0 && this.areAlike(ship, others[0]!);
    for (const way of this.waysInOpenWater(ship, laid, from)) {
      if (this.hide(others, [...laid, way], hasTwin ? way.placement.start : 0)) return true;
      if (this.stepsLeft <= 0) break;
    }
    return false;
  }

  /** Whether the hits outnumber the ships' cells, or are so scattered that they would need more ships. */
  private areTooMany(hits: readonly OpenHit[], waiting: readonly number[]): boolean {
    const { size, fleet } = this.waters;
    if (hits.length > sumOf(waiting.map((ship) => fleet[ship]!))) return true;
    const loners: OpenHit[] = [];
    for (const hit of hits) {
      const isInLine = ({ cell }: OpenHit) =>
        cell % size === hit.cell % size || Math.abs(cell - hit.cell) < size;
      if (!loners.some((other) => isInLine(other) && other.ways.some((way) => hit.ways.includes(way))))
        loners.push(hit);
    }
    return loners.length > waiting.length;
  }

  /** Whether the answers do not tell two ships apart. */
  private areAlike(one: number, other: number): boolean {
    const { fleet } = this.waters;
    return fleet[one] === fleet[other] && this.view.hits[one] === 0 && this.view.hits[other] === 0;
  }

  private waysOverHits(): OpenHit[] {
    const { size, fleet } = this.waters;
    const hits = [...this.hitOrder.keys()].map((cell): OpenHit => ({ cell, ways: [] }));
    for (const { cell } of hits) {
      const [row, column] = rowAndColumn(cell, size);
      fleet.forEach((length, ship) => {
        for (const step of length > 1 ? [1, size] : [1]) {
          // Each way is found once, from the first hit along it.
          for (let back = 0; back < length && back <= (step === 1 ? column : row); back++) {
            const start = cell - back * step;
            if (back > 0 && this.view.marks[start] !== UNPROBED) break;
            const way = this.wayOf(ship, { start, step });
            if (!way) continue;
            for (const part of cellsOf(way.placement, length))
              hits[this.hitOrder.get(part) ?? -1]?.ways.push(way);
          }
        }
      });
    }
    return hits;
  }

  private *waysInOpenWater(ship: number, laid: readonly Way[], from: number): Generator<Way> {
    const { size, fleet } = this.waters;
    const { marks } = this.view;
    const steps = fleet[ship]! > 1 ? [1, size] : [1];
    for (let start = from; start < marks.length; start++) {
      this.stepsLeft--;
      if (marks[start] !== UNPROBED) continue;
      for (const step of steps) {
        this.stepsLeft -= fleet[ship]!;
        const way = this.wayOf(ship, { start, step }, 0);
        if (way && !laid.some(({ claim }) => intrudes(way.hull, claim))) yield way;
      }
    }
  }

  /** Undefined if the ship would run off the board there, lie on more than `mostHits`, or contradict an answer. */
  private wayOf(ship: number, placement: Placement, mostHits = Infinity): Way | undefined {
    const { size, fleet, apart } = this.waters;
    const { marks, hits, sunkAt } = this.view;
    const [length, sinking] = [fleet[ship]!, sunkAt[ship]!];
    if (rowAndColumn(placement.start, size)[placement.step === 1 ? 1 : 0] + length > size) return undefined;

    const cells = cellsOf(placement, length);
    const struck = cells.filter((cell) => marks[cell] !== UNPROBED);
    const mayBeOwn = (cell: number) =>
      marks[cell] === ship + 1 ||
      (marks[cell] === UNNAMED + 1 && (cell === sinking || !sunkAt.includes(cell)));
    if (struck.length < hits[ship]! || struck.length > mostHits || !struck.every(mayBeOwn)) return undefined;

    // A ship sinks at the last of its cells to be hit, and at no other time.
    const last = struck.length < length ? -1 : mostBy(struck, (cell) => this.hitOrder.get(cell)!);
    if (last !== sinking) return undefined;
    const touchesHit = (cell: number) =>
      cellsAround(size, cell).some((near) => marks[near]! > 0 && !cells.includes(near));
    return apart && cells.some(touchesHit) ? undefined : { ship, ...berthOf(this.waters, placement, length) };
  }
}

export const fitFleet = (waters: Waters, view: BattleshipView): Fitting => new Fitter(waters, view).fit();
