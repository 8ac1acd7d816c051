// A position is a game so far: the probes that were made, and their answers.
import type { Answers } from '../belief/belief';
import { MISS, UNNAMED, type BattleshipOptions } from '../rules/types';

/** A position takes four 32-bit numbers, so a full cache is 16 MB. Each thread has its own. */
const MOST_POSITIONS = 1_000_000;
const FIRST_POSITIONS = 2 ** 10;

// The four numbers of a position. The positions that can follow one are a list, linked through SIBLING.
const CELL = 0;
const ANSWER = 1;
const CHILD = 2;
const SIBLING = 3;
const FIELDS = 4;

const NONE = 0;
const ROOT = FIELDS;
const UNDECIDED = -1;

/**
 * The next probe, and perhaps those that would follow it for as long as they all miss.
 * It must depend on nothing but the view.
 */
export type Decide = () => readonly number[];

/**
 * The tree of positions that a deterministic strategy has met, with the probe it chose in each.
 * It only saves time: a position that is not here is worked out again, with the same result.
 */
export class PositionCache {
  private tree = new Int32Array(FIRST_POSITIONS * FIELDS);
  private end = ROOT;

  /**
   * `growth` is the most positions that one game may work out and add. On a small board games soon differ, so a few are
   * enough.
   */
  constructor(
    private readonly capacity = MOST_POSITIONS,
    readonly growth = Infinity,
  ) {
    this.add(MISS, NONE);
  }

  /** The position that a probe and its answer lead to. NONE if there is no room, or it was not our probe. */
  after(position: number, cell: number, answer: number): number {
    const { tree } = this;
    if (tree[position + CELL] !== cell) return NONE;
    const first = tree[position + CHILD]!;
    for (let child = first; child !== NONE; child = tree[child + SIBLING]!) {
      if (tree[child + ANSWER] === answer) return child;
    }
    if (this.end >= ROOT + this.capacity * FIELDS) return NONE;
    const child = this.add(answer, first);
    this.tree[position + CHILD] = child;
    return child;
  }

  isUndecided(position: number): boolean {
    return this.tree[position + CELL] === UNDECIDED;
  }

  probeAt(position: number, decide: Decide): number {
    const known = position === NONE ? UNDECIDED : this.tree[position + CELL]!;
    return known === UNDECIDED ? this.learn(position, decide()) : known;
  }

  private learn(from: number, probes: readonly number[]): number {
    for (let turn = 0, position = from; turn < probes.length && position !== NONE; turn++) {
      this.tree[position + CELL] = probes[turn]!;
      position = this.after(position, probes[turn]!, MISS);
    }
    return probes[0]!;
  }

  private add(answer: number, sibling: number): number {
    if (this.end === this.tree.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.tree);
      this.tree = larger;
    }
    const position = this.end;
    this.end += FIELDS;
    this.tree[position + CELL] = UNDECIDED;
    this.tree[position + ANSWER] = answer;
    this.tree[position + SIBLING] = sibling;
    return position;
  }
}

/** Follows one game through the cache. */
export class CacheCursor {
  private position = ROOT;
  private seen = 0;
  private added = 0;

  constructor(
    private readonly cache: PositionCache,
    private readonly view: Answers,
    private readonly decide: Decide,
  ) {}

  nextProbe(): number {
    const { probes, marks, sunkAt } = this.view;
    for (; this.seen < probes.length && this.position !== NONE; this.seen++) {
      const cell = probes[this.seen]!;
      // An unnamed hit's answer includes the ship that it sank, if any.
      const answer = marks[cell]! > UNNAMED ? marks[cell]! + 1 + sunkAt.indexOf(cell) : marks[cell]!;
      this.position = this.cache.after(this.position, cell, answer);
    }
    if (this.position !== NONE && this.cache.isUndecided(this.position) && ++this.added > this.cache.growth)
      this.position = NONE;
    return this.cache.probeAt(this.position, this.decide);
  }
}

const SMALL_BOARD = 12;

export function cacheFor({ size }: BattleshipOptions): PositionCache {
  return size <= SMALL_BOARD ? new PositionCache(MOST_POSITIONS, 4) : new PositionCache();
}
