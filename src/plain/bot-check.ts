import { describeFault } from '../arena/bots/bot';
import type { Bot, Fault } from '../arena/bots/bot';
import type { Deals } from '../arena/deals';
import { count } from '../core/text';
import type { Console } from './console';

const DEBUG_LINES_SHOWN = 12;

const ADVICE: Partial<Record<Fault['kind'], string>> = {
  stall:
    'The usual cause is output that is not flushed. End each reply with a line break and flush it: ' +
    'print(reply, flush=True) in Python, System.out.flush() in Java. ' +
    'A bot that is only slow needs a longer --start-timeout or --move-timeout.',
  exit:
    'Check that the command runs by itself, from this folder. One process plays many games: ' +
    'keep reading lines after "end", until the input closes.',
  flood: 'Print exactly one line for each "move" line, and nothing else. Send debugging output to stderr.',
  unreadable: 'Stdout is only for moves: send debugging output to stderr. Rows and columns count from 0.',
};

/** Plays until the first fault, and explains what went wrong. Returns whether all was well. */
export async function checkBot(console: Console, bot: Bot, deals: Deals): Promise<boolean> {
  const { unit } = deals.setup.game;
  const advice = new Set<string>();
  let debugLines = 0;
  bot.onDebug = (line) => {
    if (++debugLines <= DEBUG_LINES_SHOWN) console.print([`  stderr: ${line}`]);
  };

  let fault: Fault | undefined;
  for (let gameNumber = 1; gameNumber <= deals.span && !fault; gameNumber++) {
    const match = deals.start({ gameNumber });
    debugLines = 0;
    ({ fault } = await bot.play(match, gameNumber));
    if (debugLines > DEBUG_LINES_SHOWN)
      console.print([`  stderr: and ${count(debugLines - DEBUG_LINES_SHOWN, 'more line')}`]);
    const { outcome, moves } = match.view;
    const result = outcome?.won ? 'won' : `lost (${outcome?.ending})`;
    if (fault) console.print(describeFault('Fault', fault));
    else console.print([`Game ${gameNumber}: ${result} after ${count(moves, unit.one, unit.many)}.`]);
    for (const line of bot.protocol.diagnose?.(match.view, fault?.refused) ?? []) advice.add(line);
  }
  bot.onDebug = undefined;

  const general = fault && ADVICE[fault.kind];
  if (general) advice.add(general);
  const isSound = !fault && advice.size === 0;
  console.print(isSound ? ['The bot follows the protocol.'] : [...advice].map((line) => `Advice: ${line}`));
  return isSound;
}
