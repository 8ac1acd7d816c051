import { hideAnew, isHidden, isOpenToAnimals, type Scene } from './scene';

export const CHASE_WITHIN = 4;
export const POACHER_COST = 3;

/** Sugar's steps for one turn. He stops on reaching the player, and rests when boxed in. */
export function moveSugar(scene: Scene): void {
  const { gait, secret, view, random } = scene;
  if (!isHidden(view)) return;
  const isOnTrail = (cell: number) => {
    const leftOn = secret.leftOn.get(cell);
    return gait.trailTurns > 0 && leftOn !== undefined && view.turns - leftOn <= gait.trailTurns;
  };
  for (let steps = random.pick(gait.stepCounts); steps > 0 && secret.sugar !== view.player; steps--) {
    const choices = gait
      .reach(secret.sugar)
      .filter((cell) => isOpenToAnimals(scene, cell) && !isOnTrail(cell));
    if (choices.length === 0) return;
    scene.emit({ type: 'wander', to: random.pick(choices), secret: true });
  }
}

function stepAnimal(scene: Scene, from: number, isChasing: boolean): number {
  const { jungle, view, random } = scene;
  const choices = jungle.neighbours(from).filter((cell) => isOpenToAnimals(scene, cell));
  const distance = jungle.distance(from, view.player);
  if (isChasing && distance <= CHASE_WITHIN && random.below(2) === 0) {
    const closer = choices.filter((cell) => jungle.distance(cell, view.player) < distance);
    if (closer.length > 0) return random.pick(closer);
  }
  return choices.length > 0 ? random.pick(choices) : from;
}

export function movePredators(scene: Scene): void {
  const { predators, carrying } = scene.view;
  if (predators.length === 0) return;
  scene.emit({ type: 'predators', cells: predators.map((cell) => stepAnimal(scene, cell, carrying)) });
}

export function movePoachers(scene: Scene): void {
  const { poachers: before, player } = scene.view;
  if (before.length === 0) return;
  const cells = before.map((cell) => stepAnimal(scene, cell, false));
  scene.emit({ type: 'poachers', cells });
  // A poacher who could not move off the player's cell has been met already, and does not count twice.
  if (cells.some((cell, index) => cell === player && before[index] !== player)) meetPoacher(scene);
}

export function meetPoacher(scene: Scene): void {
  scene.emit({ type: 'stopped', guesses: POACHER_COST });
  if (scene.view.carrying) hideAnew(scene);
}
