import { meanOf, mostBy } from '../../../core/numbers';
import { BATTLE_ACTIONS, damageOf, TELLS } from '../rules/battle';
import type { Battle, BattleAction } from '../rules/types';

/** Remembers the chance of winning for each pair of healths. There are only a few dozen pairs. */
const solved = new Map<string, number>();

/** The chance of winning with the best play, before the round's tell is seen. */
function chanceBeforeTell(playerHealth: number, sugarHealth: number): number {
  if (playerHealth <= 0) return 0;
  if (sugarHealth <= 0) return 1;
  const key = `${playerHealth} ${sugarHealth}`;
  if (!solved.has(key))
    solved.set(key, meanOf(TELLS.map((tell) => winChance({ playerHealth, sugarHealth, tell }))));
  return solved.get(key)!;
}

/** The chance of winning the battle by taking this action and playing as well as possible after it. */
export function winChance(battle: Battle, action = bestAction(battle)): number {
  return meanOf(
    battle.tell.map((mood) => {
      const damage = damageOf(action, mood);
      return chanceBeforeTell(battle.playerHealth - damage.player, battle.sugarHealth - damage.sugar);
    }),
  );
}

export function bestAction(battle: Battle): BattleAction {
  return mostBy(BATTLE_ACTIONS, (action) => winChance(battle, action));
}
