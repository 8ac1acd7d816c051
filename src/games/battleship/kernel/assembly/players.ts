// `strategic` and `density`, for the game that contacts.ts follows.
import { anchorOf, axisOf, hidden, placesOf, spanOf, targets } from './contacts';
import { addUp, countPlacements, kindAt, kinds } from './placements';
import { nextListed, shortlist } from './shortlist';
import { addLead, MOST_PLACEMENTS_SOLVED, solve, startSolving } from './solver';
import { best, survey, usefulness } from './survey';
import { floatAt, highest, lengthOf, PROBED, ROUGH, stepOf } from './tables';

/** The leads of a ship along an axis are the unprobed ones among this many cells. */
function stretchOf(ship: i32, axis: i32): i32 {
  const places = spanOf(ship, axis).places;
  return places > 0 ? places + lengthOf(ship) - 1 : 0;
}

function cellOf(ship: i32, axis: i32, offset: i32): i32 {
  return anchorOf(ship) + (spanOf(ship, axis).first + offset) * stepOf(2 * axis + 1);
}

/** How many of the ship's placements cover that cell. */
function coverOf(ship: i32, axis: i32, offset: i32): i32 {
  return min(min(offset + 1, spanOf(ship, axis).places), stretchOf(ship, axis) - offset);
}

function isProbed(cell: i32): bool {
  return load<bool>(PROBED + cell);
}

function likeliestLead(ship: i32): i32 {
  let bestCell = 0;
  let most = 0;
  for (let axis = 0; axis < 2; axis++) {
    for (let offset = 0, end = stretchOf(ship, axis); offset < end; offset++) {
      const cell = cellOf(ship, axis, offset);
      const cover = select(0, coverOf(ship, axis, offset), isProbed(cell));
      bestCell = select(cell, bestCell, cover > most);
      most = max(most, cover);
    }
  }
  return bestCell;
}

/** The first unprobed cell that every placement covers, or -1. */
function certainHit(ship: i32): i32 {
  const axis = axisOf(ship);
  if (axis < 0) return -1;
  for (let offset = spanOf(ship, axis).places - 1; offset < lengthOf(ship); offset++)
    if (!isProbed(cellOf(ship, axis, offset))) return cellOf(ship, axis, offset);
  return -1;
}

function solvedLead(ship: i32): i32 {
  survey(hidden, false, false, false);
  startSolving(placesOf(ship), true);
  for (let axis = 0; axis < 2; axis++) {
    const earlier = axis * spanOf(ship, 0).places;
    for (let offset = 0, end = stretchOf(ship, axis); offset < end; offset++) {
      const cell = cellOf(ship, axis, offset);
      const hits =
        ((1 << coverOf(ship, axis, offset)) - 1) << (earlier + max(0, offset - lengthOf(ship) + 1));
      if (!isProbed(cell)) addLead(cell, hits, usefulness(cell));
    }
  }
  return solve();
}

export function strategicProbe(): i32 {
  if (targets == 0) {
    survey(hidden, false, false, false);
    return best();
  }
  let target = ctz(targets);
  for (let left = targets; left != 0; left &= left - 1)
    if (placesOf(ctz(left)) < placesOf(target)) target = ctz(left);
  const certain = certainHit(target);
  if (certain >= 0) return certain;
  return hidden == 0 || placesOf(target) > MOST_PLACEMENTS_SOLVED
    ? likeliestLead(target)
    : solvedLead(target);
}

export function densityProbe(): i32 {
  countPlacements(hidden);
  for (let index = 0; index < kinds; index++) kindAt(index).weight = 1 / <f32>kindAt(index).total;
  addUp(ROUGH);
  for (let left = targets; left != 0; left &= left - 1) {
    const ship = ctz(left);
    for (let axis = 0; axis < 2; axis++) {
      for (let offset = 0, end = stretchOf(ship, axis); offset < end; offset++) {
        const cell = cellOf(ship, axis, offset);
        const chance = <f64>coverOf(ship, axis, offset) / placesOf(ship);
        if (!isProbed(cell)) store<f32>(ROUGH + 4 * cell, <f32>(floatAt(ROUGH, cell) + chance));
      }
    }
  }
  shortlist(highest(ROUGH));
  return nextListed();
}
