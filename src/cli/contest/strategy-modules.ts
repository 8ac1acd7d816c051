import { realpathSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { DataError } from '../../core/errors';
import type { Setup } from '../../core/game';
import type { FreeNames } from '../../core/game/lineup';
import { aboutFile } from '../../core/host/storage';
import { printable } from '../../core/text';
import { describeModule, StrategyModule } from '../../node/module';
import type { TimeoutFlags } from '../flags';

/** A contender for each path, by that path. Throws a DataError that names a file with no strategy. */
export async function openModules(
  paths: readonly string[],
  { setup, seed }: { setup: Setup; seed: string },
  flags: TimeoutFlags,
  names: FreeNames,
): Promise<Map<string, StrategyModule>> {
  const timeouts = { startTimeoutMs: flags.startTimeout, moveTimeoutMs: flags.moveTimeout };
  const modules = new Map<string, StrategyModule>();
  for (const path of paths) {
    try {
      if (statSync(path).isDirectory()) throw new DataError('it is a folder. --bots enters a folder of bots');
      const spec = { path: realpathSync(path), game: setup.game.name, options: setup.options, ...timeouts };
      const own = await describeModule(spec);
      const name = names.claim(own.name ?? '', parse(path).name, path);
      modules.set(path, new StrategyModule(name, printable(own.title ?? name), spec, seed));
    } catch (error) {
      throw aboutFile(path, error);
    }
  }
  return modules;
}
