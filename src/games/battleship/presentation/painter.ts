import { columnLabel } from '../../../core/grid';
import type { Grid } from '../../../core/grid';
import type { Mark } from '../../../core/picture';
import type { Fact, Painter } from '../../../core/presentation';
import { covers } from '../rules/fleet';
import { shipNames } from '../rules/names';
import { MISS, UNPROBED } from '../rules/types';
import type { Battleship, BattleshipOptions } from '../rules/types';

const WATER: Mark = { label: 'not probed', layer: 'ground', tone: 'dim', glyph: '·' };
const MISSED: Mark = { label: 'miss', layer: 'trace', tone: 'cool', glyph: '○' };

/** A ship's cells carry its initial: a capital once hit. */
const hitMark = (name: string): Mark => ({
  label: 'hit',
  layer: 'piece',
  tone: 'bad',
  solid: true,
  glyph: name.charAt(0),
});
const unhitMark = (name: string): Mark => ({
  ...hitMark(name.toLowerCase()),
  label: 'not hit',
  tone: 'warn',
});

export function battleshipPainter(
  { size, fleet }: BattleshipOptions,
  grid: Grid,
  isLettered: boolean,
): Painter<Battleship> {
  const names = shipNames(fleet);
  const hitMarks = names.map(hitMark);
  const unhitMarks = names.map(unhitMark);
  const axis = { least: 0, most: size - 1, label: String };

  return {
    legend: (revealed) => [MISSED, hitMarks[0]!, ...(revealed ? [unhitMarks[0]!] : [])],

    picture(view, secret) {
      const middle = Math.floor((size - 1) / 2);
      const shipOn = (cell: number) =>
        secret?.layout.findIndex((placement, ship) => covers(placement, fleet[ship]!, cell)) ?? -1;
      return {
        columns: isLettered ? { ...axis, label: columnLabel } : axis,
        rows: isLettered ? { ...axis, label: (row) => String(row + 1) } : axis,

        upward: false,
        ruled: false,
        panes: [''],
        panesAcross: 1,
        focus: grid.spotOf(view.probes.at(-1) ?? grid.cellOf(middle, middle)),
        landmarks: [],
        mark(column, row) {
          const cell = grid.cellOf(column, row);
          const answer = view.marks[cell]!;
          if (answer === UNPROBED) return unhitMarks[shipOn(cell)] ?? WATER;
          return answer === MISS ? MISSED : hitMarks[answer - 1]!;
        },
      };
    },

    spotOf: (move) => (move === 'give up' ? undefined : grid.spotOf(move)),

    facts: (view) => [
      { label: 'Probes', value: String(view.moves) },
      ...fleet.map((length, ship): Fact => {
        const hits = Math.min(view.hits[ship]!, length);
        const value = length > 6 ? `${hits}/${length}` : '■'.repeat(hits) + '·'.repeat(length - hits);
        return { label: names[ship]!, value, tone: hits === length ? 'good' : hits > 0 ? 'warn' : 'plain' };
      }),
    ],
  };
}
