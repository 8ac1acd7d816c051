import type { Medium, Presentation } from '../../../core/display/presentation';
import { Grid } from '../../../core/game/grid';
import { MISS, type Battleship, type BattleshipOptions } from '../rules/types';
import { cellNamer, isLettered } from './cell-names';
import { battleshipControls } from './controls';
import { battleshipNarrator } from './narrator';
import { battleshipPainter } from './painter';

export function presentBattleship(options: BattleshipOptions, medium?: Medium): Presentation<Battleship> {
  const grid = new Grid(options.size);
  const [lettered, nameCell] = [isLettered(options, medium), cellNamer(options, medium)];
  return {
    painter: battleshipPainter(options, grid, lettered),
    narrator: battleshipNarrator(options, nameCell),
    controls: battleshipControls(options, grid, lettered, nameCell),
    soundtrack: { cue: (event) => (event.type === 'probe' && event.ship !== MISS ? 'hit' : undefined) },
    nameMove: (move) => (typeof move === 'number' ? nameCell(move) : move),
    pace: options.size >= 20 ? 100 : 10,
  };
}
