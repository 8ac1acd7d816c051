import { chanceOf, type Random } from '../../core/game/random';
import { Dealer } from './rules/fleet';
import { endsOf, rowAndColumn } from './rules/names';
import type { BattleshipOptions, Layout } from './rules/types';

/** The rows and columns that a ship spans. */
interface Hull {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** Something about a layout that breaks programs. `last` is the number of the last row and column. */
type Trap = (hulls: readonly Hull[], last: number) => boolean;

const isAcross = ({ top, bottom }: Hull) => top === bottom;
const inOneRow = (a: Hull, b: Hull) => isAcross(a) && isAcross(b) && a.top === b.top;
const isJustAbove = (a: Hull, b: Hull) => a.bottom + 1 === b.top && a.left <= b.right && b.left <= a.right;
const transposed = ({ top, left, bottom, right }: Hull): Hull => ({
  top: left,
  left: top,
  bottom: right,
  right: bottom,
});

function anyShip(fits: (hull: Hull, last: number) => boolean): Trap {
  return (hulls, last) => hulls.some((hull) => fits(hull, last));
}

function anyPair(fits: (a: Hull, b: Hull) => boolean): Trap {
  return (hulls) => hulls.some((a) => hulls.some((b) => a !== b && fits(a, b)));
}

// Edges and pairs take turns, so that even a file of three games has both.
const ROW_TRAPS: Trap[] = [
  anyShip(({ top }, last) => top === last),
  anyPair((a, b) => inOneRow(a, b) && a.right + 1 === b.left),
  anyShip(({ bottom, right }, last) => bottom === last && right === last),
  anyPair((a, b) => inOneRow(a, b) && a.right + 1 < b.left),
  anyShip((hull, last) => isAcross(hull) && hull.right === last),
  anyPair((a, b) => isAcross(a) && isAcross(b) && isJustAbove(a, b)),
  anyShip(({ top, left }) => top === 0 && left === 0),
  anyPair((a, b) => isAcross(a) && !isAcross(b) && isJustAbove(a, b)),
  anyShip(({ top, right }, last) => top === 0 && right === last),
];

/** What a trap does with rows, it can do with columns. */
const TRAPS: readonly Trap[] = [
  ...ROW_TRAPS,
  ...ROW_TRAPS.map<Trap>((trap) => (hulls, last) => trap(hulls.map(transposed), last)),
];

/** This many tricky layouts in a row hold every trap. */
export const TRAP_COUNT = TRAPS.length;

/** The rarest trap, two ships end to end, takes about two draws for each cell of the board. */
const MOST_DRAWS_PER_CELL = 100;

/** Endless layouts that set each trap in turn: the last row and column, corners, ships that touch or share a line. */
export function* trickyLayouts(options: BattleshipOptions, seed: string): Generator<Layout, never> {
  const { size, fleet } = options;
  const dealer = new Dealer(options);
  const hullsOf = (layout: Layout) =>
    layout.map((placement, ship): Hull => {
      const [from, to] = endsOf(placement, fleet[ship]!);
      const [top, left] = rowAndColumn(from, size);
      const [bottom, right] = rowAndColumn(to, size);
      return { top, left, bottom, right };
    });

  function drawWith(trap: Trap, random: Random): Layout | undefined {
    for (let draw = 0; draw < MOST_DRAWS_PER_CELL * size * size; draw++) {
      const layout = dealer.lay(random);
      if (layout && trap(hullsOf(layout), size - 1)) return layout;
    }
    return undefined;
  }

  const first = chanceOf(seed, 0)('first trap').below(TRAP_COUNT);
  const queue = [...TRAPS.slice(first), ...TRAPS.slice(0, first)];
  for (let turn = 1; ; turn++) {
    const random = chanceOf(seed, turn)('tricky deal');
    const trap = queue.shift();
    const layout = trap ? drawWith(trap, random) : dealer.deal(random);
    // A trap that this fleet cannot set, as when it has one ship, leaves the queue.
    if (!layout) continue;
    if (trap) queue.push(trap);
    yield layout;
  }
}
