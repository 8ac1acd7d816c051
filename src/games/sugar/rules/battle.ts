import { hideAnew, type Scene } from './scene';
import type { BattleAction, Mood } from './types';

export const FULL_HEALTH = 7;
export const BATTLE_ACTIONS: readonly BattleAction[] = ['feed', 'sing', 'tickle', 'hug'];

/** The action that suits each mood. */
const REMEDIES: Readonly<Record<Mood, BattleAction>> = {
  hungry: 'feed',
  sleepy: 'sing',
  playful: 'tickle',
};

/**
 * Each round shows one of these tells, all equally likely. Half of them leave two moods open, so the player must gamble
 * or hug.
 */
export const TELLS: readonly (readonly Mood[])[] = [
  ['hungry'],
  ['sleepy'],
  ['playful'],
  ['hungry', 'sleepy'],
  ['sleepy', 'playful'],
  ['hungry', 'playful'],
];

export const STRONG_BLOW = 3;
export const HUG_BLOW = 1;

/** The health that a round costs each side. If both run out together, Sugar gets away. */
export function damageOf(action: BattleAction, mood: Mood): { player: number; sugar: number } {
  if (action === 'hug') return { player: HUG_BLOW, sugar: HUG_BLOW };
  return action === REMEDIES[mood] ? { player: 0, sugar: STRONG_BLOW } : { player: STRONG_BLOW, sugar: 0 };
}

export function beginRound(scene: Scene, playerHealth = FULL_HEALTH, sugarHealth = FULL_HEALTH): void {
  scene.emit({ type: 'tell', battle: { playerHealth, sugarHealth, tell: scene.random.pick(TELLS) } });
}

export function fightRound(scene: Scene, action: BattleAction): void {
  const battle = scene.view.battle!;
  const mood = scene.random.pick(battle.tell);
  const damage = damageOf(action, mood);
  const playerHealth = Math.max(0, battle.playerHealth - damage.player);
  const sugarHealth = Math.max(0, battle.sugarHealth - damage.sugar);
  scene.emit({ type: 'round', action, mood, playerHealth, sugarHealth });
  if (playerHealth === 0) hideAnew(scene);
  else if (sugarHealth === 0) scene.emit({ type: 'carry' });
  else beginRound(scene, playerHealth, sugarHealth);
}
