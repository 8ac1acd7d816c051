import { FreeNames, rosterOf } from '../../../core/game/lineup';
import { setUp } from '../../../core/game/setup';
import { battleship } from '../../../games/battleship';
import type { BattleshipOptions } from '../../../games/battleship/rules/types';
import { childPrograms } from '../../../node/program/bot-process';
import type { Contender } from '../../../play/contender';
import { Bot } from '../../../play/contender/bot';
import { describeFault } from '../../../play/contender/fault';
import type { BotSpec } from '../../../play/contender/programs';
import { openModules } from '../../contest/strategy-modules';
import type { Context } from '../../context';
import type { TimeoutFlags } from '../../flags';

export interface OutsideContenders {
  /** By their paths. */
  modules: ReadonlyMap<string, Contender>;
  bots: Contender[];
}

/** Strategy modules and outside bots for `search`, whose faults go to stderr. */
export async function openOutside(
  { console }: Context,
  { paths, specs }: { paths: readonly string[]; specs: readonly BotSpec[] },
  { options, seed }: { options: BattleshipOptions; seed: string },
  flags: TimeoutFlags,
): Promise<OutsideContenders> {
  const setup = setUp(battleship, options);
  const names = new FreeNames([...rosterOf(battleship), ...specs]);
  const modules = await openModules(paths, { setup, seed }, flags, names);
  const bots = specs.map((spec) => new Bot(spec, setup, childPrograms));
  for (const contender of [...modules.values(), ...bots])
    contender.onFault = (fault) => console.note(...describeFault(contender.name, fault));
  return { modules, bots };
}
