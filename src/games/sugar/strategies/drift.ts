import type { Atlas } from './atlas';

/** Unseen walls can box Sugar in, so resting must never be ruled out among them. */
const REST_AMONG_OBSTACLES = 0.01;
/** A trail boxes him in more often the longer it is. */
const REST_PER_TRAIL_TURN = 0.01;
const MOST_REST = 0.9;

/** Moves the probabilities of Sugar's cell as the rules move Sugar. */
export class Drift {
  readonly closed = new Set<number>();
  /** For each cell, how many of those in his reach are not known to be closed. */
  private readonly exits: Uint8Array;

  constructor(private readonly atlas: Atlas) {
    this.exits = new Uint8Array(atlas.jungle.cells).map((_, cell) => atlas.gait.reach(cell).length);
  }

  /** Marks camp, a wall or a pit. */
  close(cell: number): void {
    if (this.closed.has(cell)) return;
    this.closed.add(cell);
    for (const neighbour of this.atlas.gait.reach(cell)) this.exits[neighbour]!--;
  }

  /** One turn later, for a Sugar who hid `age` turns ago. Whatever reaches `player` stays there. */
  turn(weights: Float64Array, age: number, player?: number): Float64Array {
    const { gait, hasObstacles } = this.atlas;
    const boxedByTrail = Math.min(MOST_REST, REST_PER_TRAIL_TURN * Math.min(age, gait.trailTurns));
    const rest = Math.max(boxedByTrail, hasObstacles ? REST_AMONG_OBSTACLES : 0);
    const mixed = new Float64Array(weights.length);
    let moved = weights;
    let taken = 0;
    for (const steps of gait.stepCounts) {
      for (; taken < steps; taken++) moved = this.step(moved, rest, player);
      if (gait.stepCounts.length === 1) return moved;
      for (let cell = 0; cell < mixed.length; cell++) mixed[cell]! += moved[cell]! / gait.stepCounts.length;
    }
    return mixed;
  }

  private step(weights: Float64Array, rest: number, player: number | undefined): Float64Array {
    const { gait } = this.atlas;
    const next = new Float64Array(weights.length);
    for (let cell = 0; cell < weights.length; cell++) {
      const weight = weights[cell]!;
      if (weight === 0) continue;
      const exits = cell === player ? 0 : this.exits[cell]!;
      next[cell]! += exits === 0 ? weight : weight * rest;
      if (exits === 0) continue;
      const share = (weight * (1 - rest)) / exits;
      for (const to of gait.reach(cell)) next[to]! += share;
    }
    for (const cell of this.closed) next[cell] = 0;
    return next;
  }
}
