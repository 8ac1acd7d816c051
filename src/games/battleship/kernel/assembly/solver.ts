// Finds the cheapest way to tell a hit ship's placements apart, over every way there is.
// A set of placements is a number with one bit for each. A lead is a cell that some of them cover.
import { LARGEST_BOARD } from './tables';

/** Solving takes time like the fourth power of a ship's length. This allows for ships of up to 6. */
export const MOST_PLACEMENTS_SOLVED = 12;
/** Odds of 0 mark a set as unsolved, so real odds are kept above that. */
const LEAST_ODDS = 1e-9;

@unmanaged
class Lead {
  /** The placements that it would hit. */
  hits: i32 = 0;
  cell: i32 = 0;
  missCost: f64 = 0;
}

@unmanaged
class Solution {
  odds: f64 = 0;
  /** Weighed by the odds. */
  cost: f64 = 0;
}

const LEADS = memory.data(2 * LARGEST_BOARD * offsetof<Lead>(), 16);
const SOLUTIONS = memory.data((1 << MOST_PLACEMENTS_SOLVED) * offsetof<Solution>(), 16);

let leads = 0;
let everyPlacement = 0;
let hitCost = 0.0;

function leadAt(index: i32): Lead {
  return changetype<Lead>(LEADS + index * offsetof<Lead>());
}

function solutionOf(set: i32): Solution {
  return changetype<Solution>(SOLUTIONS + set * offsetof<Solution>());
}

/** The placements begin equally likely. Until sunk a hit costs nothing, since it has to be made anyway. */
export function startSolving(placements: i32, untilSunk: bool): void {
  leads = 0;
  everyPlacement = (1 << placements) - 1;
  hitCost = untilSunk ? 0 : 1;
  memory.fill(SOLUTIONS, 0, (1 << placements) * offsetof<Solution>());
  for (let placement = 0; placement < placements; placement++) setOdds(placement, 1);
}

export function setOdds(placement: i32, odds: f64): void {
  solutionOf(1 << placement).odds = max(odds, LEAST_ODDS);
}

/** A miss costs less the more it helps the hunt. */
export function addLead(cell: i32, hits: i32, usefulness: f64): void {
  const lead = leadAt(leads++);
  lead.cell = cell;
  lead.hits = hits;
  lead.missCost = 1 - usefulness;
}

/** The cell to probe first. */
export function solve(): i32 {
  return leadAt(solveSet(everyPlacement)).cell;
}

/** Fills in a set's solution, and returns the index of its best lead. */
function solveSet(set: i32): i32 {
  const solution = solutionOf(set);
  let best = 0;
  let least = Infinity;
  for (let index = 0, end = leads; index < end; index++) {
    const lead = leadAt(index);
    const hits = set & lead.hits;
    if (hits == 0 || hits == set) continue;
    const hit = solutionOf(hits);
    const miss = solutionOf(set ^ hits);
    if (hit.odds == 0) solveSet(hits);
    if (miss.odds == 0) solveSet(set ^ hits);
    solution.odds = hit.odds + miss.odds;
    const cost = hit.cost + hit.odds * hitCost + miss.cost + miss.odds * lead.missCost;
    best = select(index, best, cost < least);
    least = select(cost, least, cost < least);
  }
  solution.cost = least;
  return best;
}
