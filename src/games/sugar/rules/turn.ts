import { meetPoacher, movePoachers, movePredators, moveSugar } from './animals';
import { beginRound } from './battle';
import { warmthAt } from './jungle';
import { endEvent, GUESSES_PER_CELL, pointsFor } from './points';
import { hideAnew, isHidden, type Scene } from './scene';
import type { Direction } from './types';

function movePlayer(scene: Scene, direction: Direction | 'wait'): void {
  const { jungle, secret, view } = scene;
  if (direction === 'wait') return scene.emit({ type: 'wait' });
  const to = jungle.step(view.player, direction)!;
  if (secret.walls.has(to)) return scene.emit({ type: 'wall', direction, cell: to });
  scene.emit({ type: 'step', direction, to });
  if (secret.pits.has(to)) {
    scene.emit({ type: 'pit', cell: to });
    hideAnew(scene);
  } else if (view.poachers.includes(to)) {
    meetPoacher(scene);
  }
}

/** Runs after each step of a turn. Being caught takes precedence over finding Sugar, and that over reaching camp. */
function resolveMeetings(scene: Scene, hasBattle: boolean): void {
  const { jungle, secret, view } = scene;
  if (view.predators.includes(view.player)) return scene.emit(endEvent('caught', view, jungle.cells));
  if (isHidden(view) && secret.sugar === view.player) {
    scene.emit({ type: 'found', points: pointsFor({ everFound: true, hints: view.hints }) });
    if (hasBattle) beginRound(scene);
    else scene.emit({ type: 'carry' });
  }
  if (view.carrying && view.player === view.camp) scene.emit(endEvent('home', view, jungle.cells));
}

export function playTurn(scene: Scene, direction: Direction | 'wait', hasBattle: boolean): void {
  const { jungle, secret, view } = scene;
  for (const step of [() => movePlayer(scene, direction), moveSugar, movePredators, movePoachers]) {
    step(scene);
    resolveMeetings(scene, hasBattle);
    if (view.outcome) return;
    // The jungle stands still for a battle.
    if (view.battle) break;
  }
  if (view.moves >= GUESSES_PER_CELL * jungle.cells) {
    scene.emit(endEvent('nightfall', view, jungle.cells));
  } else if (isHidden(view)) {
    scene.emit({ type: 'warmth', warmth: warmthAt(jungle.distance(view.player, secret.sugar)) });
  }
}
