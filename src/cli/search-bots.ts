import { Bot } from '../arena/bot';
import { describeFault } from '../arena/fault';
import type { Guest } from '../arena/guest';
import type { BotSpec } from '../arena/programs';
import { FreeNames, rosterOf } from '../core/lineup';
import { setUp } from '../core/setup';
import { battleship } from '../games/battleship';
import type { BattleshipOptions } from '../games/battleship/rules/types';
import { childPrograms } from '../node/program/bot-process';
import type { Context } from './context';
import type { TimeoutFlags } from './flags';
import { openModules } from './strategy-modules';

export interface SearchGuests {
  /** By their paths. */
  modules: ReadonlyMap<string, Guest>;
  bots: Guest[];
}

/** Strategy modules and outside bots for `search`, whose faults go to stderr. */
export async function inviteGuests(
  { console }: Context,
  { paths, specs }: { paths: readonly string[]; specs: readonly BotSpec[] },
  { options, seed }: { options: BattleshipOptions; seed: string },
  flags: TimeoutFlags,
): Promise<SearchGuests> {
  const setup = setUp(battleship, options);
  const names = new FreeNames([...rosterOf(battleship), ...specs]);
  const modules = await openModules(paths, { setup, seed }, flags, names);
  const bots = specs.map((spec) => new Bot(spec, setup, childPrograms));
  for (const guest of [...modules.values(), ...bots])
    guest.onFault = (fault) => console.note(...describeFault(guest.name, fault));
  return { modules, bots };
}
