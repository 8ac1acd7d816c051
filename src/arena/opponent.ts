import { DataError, UsageError } from '../core/errors';
import { startMatch } from '../core/match';
import { chanceOf } from '../core/random';
import { soloSetup, type Setup } from '../core/setup';
import { isDuel } from '../games/battleship/duel';
import type { Duel, DuelView } from '../games/battleship/duel/types';
import { strategyOpponent, type Opponent } from '../play/duel';
import type { LiveGame } from '../play/live-game';
import { movesInto, Session } from '../play/session';
import { Bot } from './bot';
import type { BotSpec, Programs } from './programs';

/** The bot plays a solo game on the player's fleet, and each of its probes becomes a shot. */
function botOpponent({ recording, view }: LiveGame, spec: BotSpec, programs: Programs): Opponent {
  const setup = soloSetup(recording.setup);
  const bot = new Bot(spec, setup, programs);
  const [fleet] = recording.header.board as Duel['board'];
  const shots: unknown[] = [];
  const session = new Session(
    startMatch(setup.rules, chanceOf(recording.header.seed, 1), fleet),
    1,
    movesInto(shots),
  );
  for (const cell of (view as DuelView).searches[1].probes) session.playChosen(cell);
  return {
    async aim() {
      const fault = await bot.takeTurn(session);
      return fault ? { cause: fault.summary, stderr: [...fault.stderr] } : (shots.at(-1) as number);
    },
    close: () => bot.close(),
  };
}

/** Undefined in a solo game, and between friends. */
export function opponentOf(
  live: LiveGame,
  bots: readonly BotSpec[],
  programs?: Programs,
): Opponent | undefined {
  const { setup } = live.recording;
  if (!isDuel(setup) || setup.options.opponent === 'friend') return undefined;
  try {
    if (setup.options.opponent === 'strategy') return strategyOpponent(live);
    // A recording never holds a bot's command, since opening a file must not run a program.
    const { against } = setup.options;
    const spec = bots.find(({ name }) => name === against);
    if (spec && programs) return botOpponent(live, spec, programs);
    throw new UsageError(
      `That duel is against a bot. Go on with: gridseek play battleship --resume --bot "${against}=COMMAND"`,
    );
  } catch (error) {
    live.close();
    throw error;
  }
}

/**
 * Tries the bot that a duel is against, if any, on one move of a game of its own. Throws a DataError if it faults,
 * since a mistyped command must not be a win.
 */
export async function checkOpponent(
  setup: Setup,
  bots: readonly BotSpec[],
  programs: Programs,
): Promise<void> {
  const spec =
    isDuel(setup) &&
    setup.options.opponent === 'bot' &&
    bots.find(({ name }) => name === setup.options.against);
  if (!spec) return;
  const solo = soloSetup(setup);
  const bot = new Bot(spec, solo, programs);
  const fault = await bot.takeTurn(new Session(startMatch(solo.rules, chanceOf('trial', 1)), 1));
  await bot.close();
  if (fault)
    throw new DataError(
      [`${spec.name} could not make its first move: ${fault.summary}.`, ...fault.stderr.slice(-3)].join(' '),
    );
}
