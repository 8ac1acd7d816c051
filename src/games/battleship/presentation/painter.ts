import { RULED_OUT } from '../../../core/display/marks';
import type { Fact, Painter } from '../../../core/display/painter';
import { PAINT, SEA } from '../../../core/display/palette';
import type { Mark } from '../../../core/display/picture';
import { columnLabel, type Grid } from '../../../core/game/grid';
import { covers, isSunk } from '../rules/fleet';
import { shipNames } from '../rules/names';
import { MISS, UNNAMED, UNPROBED, type Battleship, type BattleshipOptions } from '../rules/types';
import { chart } from './charted';
import { headline } from './headline';
import { seaOverview } from './overview';
import { Sea } from './sea';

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
  options: BattleshipOptions,
  grid: Grid,
  isLettered: boolean,
): Painter<Battleship> {
  const { size, fleet } = options;
  const names = shipNames(fleet);
  const hitMarks = names.map(hitMark);
  const unhitMarks = names.map(unhitMark);
  const sunkMarks = names.map((name): Mark => ({
    ...hitMark(name),
    label: 'sunk',
    tone: 'dim',
    solid: false,
    face: `×${name.charAt(0)}×`,
  }));
  const unnamedHit = hitMark('*');
  const sea = new Sea(options, grid);
  const axis = { least: 0, most: size - 1, label: String };

  return {
    legend: (revealed) => [
      MISSED,
      options.reports === 'sunk' ? unnamedHit : hitMarks[0]!,
      sunkMarks[0]!,
      ...(options.apart ? [RULED_OUT] : []),
      ...(revealed ? [unhitMarks[0]!] : []),
    ],

    picture(view, secret) {
      const middle = Math.floor((size - 1) / 2);
      const { wrecks, clear } = chart(options, view);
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
        quarry: 'ship',
        mark(column, row) {
          const cell = grid.cellOf(column, row);
          const answer = view.marks[cell]!;
          if (answer === UNPROBED) return unhitMarks[shipOn(cell)] ?? (clear.has(cell) ? RULED_OUT : WATER);
          if (answer === MISS) return MISSED;
          const wreck = wrecks.findIndex(
            (cells, ship) => cells?.includes(cell) ?? view.sunkAt[ship] === cell,
          );
          const ship = answer <= UNNAMED ? answer - 1 : secret ? shipOn(cell) : wreck;
          return (isSunk(options, view, ship) ? sunkMarks : hitMarks)[ship] ?? unnamedHit;
        },
        tile: sea.tiles(view, secret),
      };
    },

    overview(view, secret) {
      return seaOverview(options, this.picture(view, secret), view, secret);
    },

    spotOf: (move) => (move === 'give up' ? undefined : grid.spotOf(move)),

    cast: (view) => sea.cast(view),
    headline: (view) => headline(options, view),
    effect: (events, view) => sea.effect(events, view),

    facts: (view) => [
      { label: 'Probes', value: String(view.moves), isScore: true },
      ...fleet.map((length, ship): Fact => {
        const hits = Math.min(view.hits[ship]!, length);
        const label = names[ship]!;
        const pipAt = (index: number) =>
          hits === length ? SEA.rust : index < hits ? PAINT.orange : PAINT.steel;
        const pips = length > 6 ? undefined : Array.from({ length }, (_, index) => pipAt(index));
        if (hits === length) return { label, value: 'sunk', tone: 'dim', isInCast: true, pips };
        const value = length > 6 ? `${hits}/${length} hit` : '×'.repeat(hits) + '■'.repeat(length - hits);
        return { label, value, tone: hits > 0 ? 'warn' : 'plain', isInCast: true, pips };
      }),
    ],
  };
}
