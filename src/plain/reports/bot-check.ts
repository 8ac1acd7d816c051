import type { Deals } from '../../arena/benchmark/deals';
import { count, printable } from '../../core/text';
import { playToEnd } from '../../play/contender';
import { Bot } from '../../play/contender/bot';
import { describeFault, type Fault } from '../../play/contender/fault';
import type { Console } from '../io/console';

const DEBUG_LINES_SHOWN = 12;

const ARROWS = { sent: '>', received: '<' };

const ADVICE: Partial<Record<Fault['kind'], string>> = {
  stall:
    'Either it is slow, and needs that limit raised (Java can take many seconds to start), or its output is not flushed. ' +
    'End each reply with a line break and flush it: print(reply, flush=True) in Python, System.out.flush() in Java.',
  exit: 'It ended by itself. One process plays many games: keep reading lines after "end", until the input closes.',
  crash: 'It failed, or could not be started. What it printed on stderr, above, says why and where.',
  flood: 'Print exactly one line for each "move" line, and nothing else. Send debugging output to stderr.',
  unreadable: 'Stdout is only for moves: send debugging output to stderr.',
};

/** Plays until the first fault, and explains what went wrong. Returns whether all was well. */
export async function checkBot(
  console: Console,
  bot: Bot,
  deals: Deals,
  { fileAdvice, showsTranscript }: { fileAdvice: readonly string[]; showsTranscript: boolean },
): Promise<boolean> {
  const { unit } = deals.setup.game;
  const advice = new Set<string>();
  const debugLinesShown = showsTranscript ? Infinity : DEBUG_LINES_SHOWN;
  let debugLines = 0;
  bot.onDebug = (line) => {
    if (++debugLines <= debugLinesShown) console.print([`  stderr: ${line}`]);
  };
  if (showsTranscript)
    bot.onLine = (direction, line) => console.print([`${ARROWS[direction]} ${printable(line)}`]);

  let fault: Fault | undefined;
  for (let position = 0; position < deals.span && !fault; position++) {
    const { gameNumber } = deals.at(position)!;
    const session = deals.session({ gameNumber });
    debugLines = 0;
    fault = await playToEnd(bot, session);
    if (debugLines > debugLinesShown)
      console.print([`  stderr: and ${count(debugLines - debugLinesShown, 'more line')}`]);
    const { outcome, moves } = session.view;
    const result = outcome?.won ? 'won' : `lost (${outcome?.ending})`;
    if (fault) console.print(describeFault('Fault', fault));
    else console.print([`Game ${gameNumber}: ${result} after ${count(moves, unit.one, unit.many)}.`]);
    for (const line of bot.protocol.diagnose?.(session.view, fault?.refused) ?? []) advice.add(line);
  }
  bot.onDebug = undefined;

  const general = fault && ADVICE[fault.kind];
  // A source file that cannot be read explains everything else.
  if (fault && fileAdvice.length > 0) fileAdvice.forEach((line) => advice.add(line));
  else if (general) advice.add(general);
  const isSound = !fault && advice.size === 0;
  console.print(isSound ? ['The bot follows the protocol.'] : [...advice].map((line) => `Advice: ${line}`));
  return isSound;
}
