// Short ways to write the lessons' positions.
import { Grid, readCoordinates } from '../../core/game/grid';
import { cellsOf } from '../../games/battleship/rules/fleet';
import type { Thrust } from '../../games/rescue/rules/types';
import type { Position } from './types';

/** The cells of `B2`, or of a line such as `B2-E2`. */
function cellsNamed(grid: Grid, text: string): number[] {
  const [first, last = first] = text
    .toLowerCase()
    .split('-')
    .map((name) => grid.cellAt(readCoordinates(name)!)!) as [number, number?];
  const step = last - first < grid.size ? 1 : grid.size;
  return cellsOf({ start: first, step }, (last - first) / step + 1);
}

/** `ships` and `probes` are cells and lines, with spaces between. */
export function sea(size: number, ships: string, probes = '', until = 'sunk'): Position {
  const grid = new Grid(size);
  const fleet = ships.split(' ').map((ship) => cellsNamed(grid, ship));
  return {
    game: 'battleship',
    preset: 'classic',
    options: { size: String(size), fleet: fleet.map(({ length }) => length).join(), until },
    board: fleet.map(([start, next]) => ({ start, step: next! - start! })),
    opening: (probes.match(/\S+/g) ?? [])
      .flatMap((text) => cellsNamed(grid, text))
      .map((cell) => grid.label(cell)),
  };
}

/** With moves made already, the detector gives only the range. */
export function space(rescuer: string, disabled: string, ...opening: Thrust[]): Position {
  const detector = opening.length > 0 ? 'range' : 'position';
  return {
    game: 'rescue',
    preset: 'ranges',
    options: { rescuer, disabled, detector, attempts: '12' },
    opening,
  };
}

const STEPS: Record<string, string> = { l: 'left', r: 'right', u: 'up', d: 'down', w: 'wait' };

/** The jungle that a seed deals, after a walk written with a letter for each step. */
export function jungle(seed: string, predators: number, walk: string): Position {
  return {
    game: 'sugar',
    preset: 'classic',
    options: { predators: String(predators) },
    seed,
    opening: [...walk].map((letter) => STEPS[letter]!),
  };
}
