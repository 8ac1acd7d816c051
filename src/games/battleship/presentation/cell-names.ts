import type { Medium } from '../../../core/display/presentation';
import { Grid } from '../../../core/game/grid';
import { cellName } from '../rules/names';
import { STANDARD } from '../rules/options';
import type { BattleshipOptions } from '../rules/types';

export type CellNamer = (cell: number) => string;

/** The assignment's board keeps the handout's numbers, as plain mode does on any. Every other is lettered, as on paper. */
export function isLettered({ size, fleet }: BattleshipOptions, medium?: Medium): boolean {
  return medium !== 'plain' && (size !== STANDARD.size || fleet.join() !== STANDARD.fleet.join());
}

export function cellNamer(options: BattleshipOptions, medium?: Medium): CellNamer {
  const grid = new Grid(options.size);
  return isLettered(options, medium) ? (cell) => grid.label(cell) : (cell) => cellName(cell, options.size);
}
