import { Bot, describeFault } from '../arena/bot';
import type { BotSpec } from '../arena/programs';
import { setUp } from '../core/setup';
import { battleship } from '../games/battleship';
import type { BattleshipOptions } from '../games/battleship/rules/types';
import { childPrograms } from '../node/bot-process';
import type { Context } from './context';

/** Outside bots for `search`, whose faults go to stderr. */
export function startBots(
  { console }: Context,
  specs: readonly BotSpec[],
  options: BattleshipOptions,
): Bot[] {
  return specs.map((spec) => {
    const bot = new Bot(spec, setUp(battleship, options), childPrograms);
    bot.onFault = (fault) => console.note(...describeFault(bot.name, fault));
    return bot;
  });
}
