import type { JungleTables } from './jungle-tables';

/** The chance that a step finds him boxed in: by unseen walls, and by a trail as it grows. */
const BOXED_BY_OBSTACLES = 0.01;
const BOXED_PER_TRAIL_TURN = 0.002;
const MOST_BOXED = 0.05;
/** Boxed in by his trail, he waits for about this share of its length. */
const SHARE_OF_TRAIL_WAITED = 0.35;
/** In a larger jungle, following his heading would make a move too slow. */
const MOST_CELLS_FOR_HEADINGS = 2500;

/**
 * A cell's probability is split into slots. In slot 0, the only one without a trail, he may step anywhere. In this one
 * he is boxed in.
 */
const BOXED_IN = 1;
/**
 * From here on there is a slot for each cell of his reach. It means that he has just come from there, and cannot turn
 * back.
 */
const CAME_FROM = 2;

/** Moves the probabilities of Sugar's cell as the rules move Sugar. Each cell has a run of `slots` weights. */
export class MotionModel {
  readonly slots: number;
  readonly closed = new Set<number>();
  /** For each cell, how many of the cells one step away are not known to be closed. */
  private readonly exits: Uint8Array;

  constructor(private readonly tables: JungleTables) {
    const { jungle, gait, reach, options } = tables;
    this.exits = reach.counts.slice();
    // With diagonal steps, ruling out one way in eight would triple the time and tell little.
    const hasHeadings = !options.diagonal && jungle.cells <= MOST_CELLS_FOR_HEADINGS;
    this.slots = gait.trailTurns > 0 ? CAME_FROM + (hasHeadings ? reach.width : 0) : 1;
  }

  /** Closes a cell to Sugar: camp, a wall or a pit. */
  close(cell: number): void {
    if (this.closed.has(cell)) return;
    this.closed.add(cell);
    for (const neighbour of this.tables.gait.reach(cell)) this.exits[neighbour]!--;
  }

  /** Adds up each cell's slots, to give one weight for each cell. */
  byCell(weights: Float64Array): Float64Array {
    if (this.slots === 1) return weights;
    const sums = new Float64Array(this.exits.length);
    for (let cell = 0, at = 0; cell < sums.length; cell++) {
      for (let slot = 0; slot < this.slots; slot++) sums[cell]! += weights[at++]!;
    }
    return sums;
  }

  /**
   * The weights one turn later, if Sugar hid `age` turns ago. Weight that reaches `player` stays there, since he is
   * found.
   */
  turn(weights: Float64Array, age: number, player?: number): Float64Array {
    const { gait, hasObstacles } = this.tables;
    const boxedByTrail = Math.min(MOST_BOXED, BOXED_PER_TRAIL_TURN * Math.min(age, gait.trailTurns));
    const stuck = Math.max(boxedByTrail, hasObstacles ? BOXED_BY_OBSTACLES : 0);
    let moved = weights;
    let taken = 0;
    const endings = gait.stepCounts.map((steps) => {
      for (; taken < steps; taken++) moved = this.step(moved, stuck, player);
      return moved;
    });
    return blend(endings);
  }

  /** `stuck` is the chance that something unknown boxes him in. */
  private step(weights: Float64Array, stuck: number, player: number | undefined): Float64Array {
    const { slots } = this;
    const { gait } = this.tables;
    const { width, counts, cells, placesBack } = this.tables.reach;
    const waking = gait.trailTurns > 0 ? Math.min(1, 1 / (SHARE_OF_TRAIL_WAITED * gait.trailTurns)) : 1;
    const next = new Float64Array(weights.length);
    for (let cell = 0, at = 0; at < weights.length; cell++, at += slots) {
      const boxed = slots > BOXED_IN ? weights[at + BOXED_IN]! : 0;
      const free = weights[at]! + boxed * waking;
      let headed = 0;
      for (let slot = CAME_FROM; slot < slots; slot++) headed += weights[at + slot]!;
      if (boxed + free + headed === 0) continue;

      const exits = cell === player ? 0 : this.exits[cell]!;
      const staying =
        boxed * (1 - waking) + free * (exits > 0 ? stuck : 1) + headed * (exits > 1 ? stuck : 1);
      next[slots > BOXED_IN ? at + BOXED_IN : at]! += staying;
      if (exits === 0) continue;

      const share = (free * (1 - stuck)) / exits;
      const first = cell * width;
      const end = first + counts[cell]!;
      if (slots <= CAME_FROM) {
        for (let link = first; link < end; link++) next[cells[link]! * slots]! += share;
        continue;
      }
      const onward = exits > 1 ? (1 - stuck) / (exits - 1) : 0;
      for (let link = first; link < end; link++) {
        const to = cells[link]!;
        const fromElsewhere = headed - weights[at + CAME_FROM + link - first]!;
        next[to * slots + CAME_FROM + placesBack[link]!]! += share + fromElsewhere * onward;
      }
    }
    for (const cell of this.closed) next.fill(0, cell * slots, (cell + 1) * slots);
    return next;
  }
}

/** The mean of equally likely sets of weights. */
export function blend(alternatives: readonly Float64Array[]): Float64Array {
  if (alternatives.length === 1) return alternatives[0]!;
  const mean = new Float64Array(alternatives[0]!.length);
  const share = 1 / alternatives.length;
  for (const weights of alternatives) {
    for (let at = 0; at < mean.length; at++) mean[at]! += weights[at]! * share;
  }
  return mean;
}
