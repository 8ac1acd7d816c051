import { CHASE_WITHIN } from '../rules/animals';
import type { Jungle } from '../rules/jungle';
import type { SugarView } from '../rules/types';
import { isObstacle } from './jungle-tables';

export interface Landing {
  cell: number;
  chance: number;
}

/** Where a predator or a poacher steps next, as far as the player knows. `prey` is the cell that it chases. */
export function landings(jungle: Jungle, view: Readonly<SugarView>, from: number, prey?: number): Landing[] {
  const choices = jungle.neighbours(from).filter((cell) => cell !== view.camp && !isObstacle(view, cell));
  if (choices.length === 0) return [{ cell: from, chance: 1 }];
  const distance = prey === undefined ? Infinity : jungle.distance(from, prey);
  const closer =
    distance > CHASE_WITHIN ? [] : choices.filter((cell) => jungle.distance(cell, prey!) < distance);
  const idly = (closer.length > 0 ? 0.5 : 1) / choices.length;
  return choices.map((cell) => ({ cell, chance: idly + (closer.includes(cell) ? 0.5 / closer.length : 0) }));
}
