import { MISS } from '../types';
import type { Answers } from './contacts';

/** Four 32-bit numbers a position: 16 MB when full. */
const MOST_POSITIONS = 1_000_000;
const FIRST_POSITIONS = 2 ** 10;

// The fields of a position. The positions that can follow one are a list, linked through SIBLING.
const CELL = 0;
const ANSWER = 1;
const CHILD = 2;
const SIBLING = 3;
const FIELDS = 4;

const NONE = 0;
const ROOT = FIELDS;
const UNDECIDED = -1;

/**
 * The tree of positions that a deterministic strategy has met, with the probe it chose in each.
 * It only saves time: a position that is not here is worked out again, with the same result.
 */
export class Memory {
  private tree = new Int32Array(FIRST_POSITIONS * FIELDS);
  private end = ROOT;

  constructor(private readonly capacity = MOST_POSITIONS) {
    this.add(MISS, NONE);
  }

  /** Wraps one game's way of choosing, which must depend on nothing but the view. */
  recall(view: Answers, decide: () => number): () => number {
    const { probes, marks } = view;
    let position = ROOT;
    let seen = 0;
    return () => {
      for (; seen < probes.length && position !== NONE; seen++) {
        const cell = probes[seen]!;
        // Someone else's probe leads to a position that the tree does not describe.
        position = this.tree[position + CELL] === cell ? this.after(position, marks[cell]!) : NONE;
      }
      if (position === NONE) return decide();
      if (this.tree[position + CELL] === UNDECIDED) this.tree[position + CELL] = decide();
      return this.tree[position + CELL]!;
    };
  }

  private after(position: number, answer: number): number {
    const { tree } = this;
    const first = tree[position + CHILD]!;
    for (let child = first; child !== NONE; child = tree[child + SIBLING]!) {
      if (tree[child + ANSWER] === answer) return child;
    }
    if (this.end >= ROOT + this.capacity * FIELDS) return NONE;
    const child = this.add(answer, first);
    this.tree[position + CHILD] = child;
    return child;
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
