import type { Random } from '../../../core/game/random';
import { randomCell } from './deal';
import type { Gait } from './gait';
import { HIDING_DISTANCE, type Jungle } from './jungle';
import type { SugarEvent, SugarSecret, SugarView } from './types';

/** Everything that a piece of the rules needs while one move is decided. */
export interface Scene {
  jungle: Jungle;
  gait: Gait;
  secret: SugarSecret;
  view: SugarView;
  random: Random;
  emit(event: SugarEvent): void;
}

/** Whether Sugar, a predator or a poacher may stand on a cell. */
export function isOpenToAnimals({ secret, view }: Scene, cell: number): boolean {
  return cell !== view.camp && !secret.walls.has(cell) && !secret.pits.has(cell);
}

export function isHidden(view: Readonly<SugarView>): boolean {
  return !view.carrying && !view.battle;
}

export function hideAnew(scene: Scene): void {
  const { jungle, view, random } = scene;
  const isFar = (cell: number) => jungle.distance(cell, view.player) >= HIDING_DISTANCE;
  const to = randomCell(jungle, random, (cell) => isOpenToAnimals(scene, cell) && isFar(cell));
  scene.emit({ type: 'escape' });
  scene.emit({ type: 'hide', to, secret: true });
}
