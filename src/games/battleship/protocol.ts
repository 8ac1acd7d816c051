import type { Protocol } from '../../core/game';
import { Grid } from '../../core/game/grid';
import { rowAndColumn } from './rules/names';
import { MISS, UNPROBED, type Battleship, type BattleshipOptions, type BattleshipView } from './rules/types';

const SWAPPED =
  'Row and column look swapped. Both the replies and the hit and miss lines put the row first, then the column.';
const REPEATED =
  'A cell was repeated. Keep a set of the cells probed, add to it on every hit and miss, and empty it on "new".';

export function battleshipProtocol({
  size,
  fleet,
  until,
  apart,
  reports,
}: BattleshipOptions): Protocol<Battleship> {
  const grid = new Grid(size);
  const mirrored = (cell: number) => grid.cellAt(grid.coordinates(cell).reverse())!;
  const gap = (a: number, b: number) => grid.distance(a, b);

  /** A bot with the axes swapped follows a hit up beside its mirror image, more often than beside the hit. */
  function chasesMirrors({ probes, marks }: BattleshipView): boolean {
    let balance = 0;
    probes.forEach((cell, index) => {
      const next = probes[index + 1];
      if (next === undefined || marks[cell] === MISS || gap(cell, mirrored(cell)) <= 2) return;
      if (gap(next, mirrored(cell)) === 1) balance++;
      if (gap(next, cell) === 1) balance--;
    });
    return balance > 0;
  }

  function answer({ marks, sunkAt }: BattleshipView, cell: number): string[] {
    const place = rowAndColumn(cell, size).join(' ');
    if (marks[cell] === MISS) return [`miss ${place}`];
    if (reports !== 'sunk') return [`hit ${place} ${marks[cell]! - 1}`];
    return [`hit ${place} -1`, ...(sunkAt.includes(cell) ? [`sunk ${sunkAt.indexOf(cell)}`] : [])];
  }

  return {
    expected: `a row and a column, each from 0 to ${size - 1}, such as "3 4"`,

    // In a resumed game, the answers so far follow.
    intro: (view) => [
      `size ${size}`,
      `fleet ${fleet.join(' ')}`,
      `until ${until}`,
      ...(reports === 'sunk' ? ['reports sunk'] : []),
      ...(apart ? ['apart on'] : []),
      ...view.probes.flatMap((cell) => answer(view, cell)),
    ],

    report: (events, view) =>
      events.flatMap((event) => (event.type === 'probe' ? answer(view, event.cell) : [])),

    allows: () => true,
    misread: (reply) =>
      /^\(?-?\d+[ ,;]+-?\d+\)?$/.test(reply)
        ? `is off the board: check each cell against 0 and ${size - 1}, above all the neighbours of a hit`
        : undefined,

    diagnose(view, refused) {
      const isRepeat = typeof refused === 'number';
      // Marking the mirror image as probed, in place of the cell, makes a bot ask for that cell again at once.
      const marksMirrors =
        isRepeat && refused === view.probes.at(-1) && view.marks[mirrored(refused)] === UNPROBED;
      return [...(isRepeat ? [REPEATED] : []), ...(marksMirrors || chasesMirrors(view) ? [SWAPPED] : [])];
    },
  };
}
