// Follows one game under the common rules: hits name their ships, ships may touch, and all must be sunk. It knows what
// `NamedBelief` knows, and __tests__/games/battleship/kernel.test.ts holds the two together.
import { CLOSED, lengthOf, MOST_SHIPS, PROBED, ships, size, stepOf, toEdge } from './tables';

/** Where a ship can lie along one axis: its first cell is from `first` to `last` steps past its anchor, both 0 or less. */
@unmanaged
export class Span {
  first: i32 = 0;
  last: i32 = 0;

  get places(): i32 {
    return max(0, this.last - this.first + 1);
  }
}

const SPANS = memory.data(2 * MOST_SHIPS * offsetof<Span>(), 4);
const ANCHORS = memory.data(4 * MOST_SHIPS, 4);
const HITS = memory.data(MOST_SHIPS);

/** A bit for each ship that has not been hit, and for each that is hit and not sunk. */
export let hidden = 0;
export let targets = 0;

export function spanOf(ship: i32, axis: i32): Span {
  return changetype<Span>(SPANS + (2 * ship + axis) * offsetof<Span>());
}

/** Its first hit. */
export function anchorOf(ship: i32): i32 {
  return load<i32>(ANCHORS + 4 * ship);
}

export function placesOf(ship: i32): i32 {
  return spanOf(ship, 0).places + spanOf(ship, 1).places;
}

/** The axis that it lies along, or -1 while it could be either. */
export function axisOf(ship: i32): i32 {
  if (spanOf(ship, 0).places == 0) return 1;
  return spanOf(ship, 1).places == 0 ? 0 : -1;
}

/** A cell's column, or its row. */
function placeOf(cell: i32, axis: i32): i32 {
  return load<u8>(toEdge(2 * axis) + cell);
}

export function startGame(): void {
  memory.fill(CLOSED, 0, size * size);
  memory.fill(PROBED, 0, size * size);
  hidden = (1 << ships) - 1;
  targets = 0;
}

/** `ship` is -1 for a miss. */
export function answer(cell: i32, ship: i32): void {
  store<u8>(PROBED + cell, 1);
  if (ship < 0) return close(cell, ship);
  if (hidden & (1 << ship)) makeContact(cell, ship);
  else hitAgain(cell, ship);
  close(cell, ship);
  claim(ship);
  if (<i32>load<u8>(HITS + ship) == lengthOf(ship)) targets &= ~(1 << ship);
}

function openCells(cell: i32, direction: i32, reach: i32): i32 {
  const most = min<i32>(reach, load<u8>(toEdge(direction) + cell));
  let run = 0;
  while (run < most && !load<u8>(CLOSED + cell + (run + 1) * stepOf(direction))) run++;
  return run;
}

function makeContact(cell: i32, ship: i32): void {
  hidden &= ~(1 << ship);
  targets |= 1 << ship;
  store<i32>(ANCHORS + 4 * ship, cell);
  store<u8>(HITS + ship, 1);
  const reach = lengthOf(ship) - 1;
  for (let axis = 0; axis < 2; axis++) {
    spanOf(ship, axis).first = -openCells(cell, 2 * axis, reach);
    spanOf(ship, axis).last = openCells(cell, 2 * axis + 1, reach) - reach;
  }
}

function hitAgain(cell: i32, ship: i32): void {
  store<u8>(HITS + ship, load<u8>(HITS + ship) + 1);
  const axis = placeOf(cell, 1) == placeOf(anchorOf(ship), 1) ? 0 : 1;
  const offset = placeOf(cell, axis) - placeOf(anchorOf(ship), axis);
  const span = spanOf(ship, axis);
  span.first = max(span.first, offset - lengthOf(ship) + 1);
  span.last = min(span.last, offset);
  spanOf(ship, 1 - axis).first = 1;
}

/** Closes the cells that a ship must cover, once its direction is known. */
function claim(ship: i32): void {
  const axis = axisOf(ship);
  if (axis < 0) return;
  const span = spanOf(ship, axis);
  for (let offset = span.last; offset < span.first + lengthOf(ship); offset++)
    close(anchorOf(ship) + offset * stepOf(2 * axis + 1), ship);
}

/** Closes a cell to every ship but its owner. */
function close(cell: i32, owner: i32): void {
  if (load<u8>(CLOSED + cell)) return;
  store<u8>(CLOSED + cell, 1);
  for (let left = targets; left != 0; left &= left - 1) {
    const ship = ctz(left);
    const across = placeOf(cell, 0) - placeOf(anchorOf(ship), 0);
    const down = placeOf(cell, 1) - placeOf(anchorOf(ship), 1);
    if (ship == owner || (across != 0 && down != 0)) continue;
    const span = spanOf(ship, down == 0 ? 0 : 1);
    if (across + down > 0) span.last = min(span.last, across + down - lengthOf(ship));
    else span.first = max(span.first, across + down + 1);
    claim(ship);
  }
}
