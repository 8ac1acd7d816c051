import { Grid } from '../../../core/grid';
import type { Medium, Presentation } from '../../../core/presentation';
import { STANDARD } from '../rules/options';
import { MISS, type Battleship, type BattleshipOptions } from '../rules/types';
import { battleshipControls } from './controls';
import { battleshipNarrator } from './narrator';
import { battleshipPainter } from './painter';

/** The assignment's board keeps the handout's numbers. Every other is lettered, as on paper. */
function isLettered({ size, fleet }: BattleshipOptions): boolean {
  return size !== STANDARD.size || fleet.join() !== STANDARD.fleet.join();
}

function withLetters(grid: Grid, sentence: string): string {
  return sentence.replace(/\((\d+),(\d+)\)/g, (name, row, column) => {
    const cell = grid.cellAt([Number(column), Number(row)]);
    return cell === undefined ? name : grid.label(cell);
  });
}

export function presentBattleship(options: BattleshipOptions, medium?: Medium): Presentation<Battleship> {
  const grid = new Grid(options.size);
  const lettered = medium !== 'plain' && isLettered(options);
  return {
    painter: battleshipPainter(options, grid, lettered),
    narrator: battleshipNarrator(options),
    controls: battleshipControls(options, grid, lettered),
    soundtrack: { cue: (event) => (event.type === 'probe' && event.ship !== MISS ? 'hit' : undefined) },
    relabel: lettered ? (sentence) => withLetters(grid, sentence) : undefined,
    pace: options.size >= 20 ? 100 : 10,
  };
}
