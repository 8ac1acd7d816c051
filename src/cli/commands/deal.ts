import { writeFile } from 'node:fs/promises';
import { UsageError } from '../../core/errors';
import { resolveOptions } from '../../core/game/setup';
import { aboutFile } from '../../core/host/storage';
import { LIMITS } from '../../core/limits';
import { pickByName } from '../../core/text';
import { games } from '../../games';
import { battleship } from '../../games/battleship';
import { freshLayouts, inputLine } from '../../games/battleship/deal';
import type { BattleshipOptions } from '../../games/battleship/rules/types';
import { trickyLayouts } from '../../games/battleship/tricky';
import { systemClock } from '../../node/clock';
import type { Context, Register } from '../context';
import { integerFlag, seedFlag, seedOrFresh } from '../flags';
import { typedOptions } from '../flags/game-flags';
import { addRulebookFlags } from '../flags/option-flags';
import { checkOutput } from '../output';
import { OUTPUTS } from '../output/kinds';

const GAMES_AT_ONCE = 100;

interface DealFlags {
  games: number;
  seed?: string;
  tricky?: boolean;
  preset: string;
  output?: string;
}

/** The file in pieces, with a pause after each that lets Ctrl-C or a closed pipe end a long one. */
async function* inputText(
  options: BattleshipOptions,
  seed: string,
  flags: DealFlags,
): AsyncGenerator<string> {
  const layouts = (flags.tricky ? trickyLayouts : freshLayouts)(options, seed);
  const nextLine = () => `${inputLine(options, layouts.next().value)}\n`;
  for (let left = flags.games; left > 0; left -= GAMES_AT_ONCE) {
    yield Array.from({ length: Math.min(left, GAMES_AT_ONCE) }, nextLine).join('');
    await systemClock.pause();
  }
}

async function runDeal(context: Context, gameName: string, flags: DealFlags): Promise<void> {
  const game = pickByName('game', gameName, games);
  if (game.name !== battleship.name)
    throw new UsageError(`${game.title} has no input file: only battleship can be dealt.`);
  const options = resolveOptions(battleship, flags.preset, typedOptions(game, flags));
  const { output } = flags;
  if (output !== undefined) checkOutput(output, OUTPUTS.deal);
  const text = inputText(options, seedOrFresh(context, flags.seed), flags);
  if (output === undefined) {
    for await (const piece of text) await context.console.stream(piece);
    return;
  }
  await writeFile(output, text).catch((error: unknown) => {
    throw aboutFile(output, error);
  });
}

export const register: Register = (program, context) => {
  const command = program
    .command('deal')
    .description('print a fresh input file for the Battleship assignment')
    .argument('<game>', battleship.name)
    .addOption(integerFlag('--games <N>', 'how many games', 1, LIMITS.games).default(3))
    .addOption(seedFlag())
    .option('--tricky', 'favour the last row and column, corners, and ships that touch or share a line')
    .option('--output <FILE>', 'write to this file, in plain ASCII whatever the shell');
  addRulebookFlags(command, battleship, 'standard').action((game: string, flags: DealFlags) =>
    runDeal(context, game, flags),
  );
};
