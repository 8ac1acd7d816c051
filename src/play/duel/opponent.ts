import { Cancelled, DataError, UsageError } from '../../core/errors';
import type { Setup } from '../../core/game';
import { startMatch } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import type { GameEvent } from '../../core/game/rules';
import { soloSetup } from '../../core/game/setup';
import { isDuel } from '../../games/battleship/duel';
import { Gunner } from '../../games/battleship/duel/opponents';
import type { Duel, DuelOptions, DuelView } from '../../games/battleship/duel/types';
import type { BattleshipView } from '../../games/battleship/rules/types';
import type { Header } from '../../replay/recording';
import type { Contender } from '../contender';
import { Bot } from '../contender/bot';
import type { BotSpec, Programs } from '../contender/programs';
import { LiveGame, type OtherSeat } from '../live/live-game';
import { movesInto, Session } from '../session';

/** A contender plays a solo game on the player's fleet, and each of its probes becomes a shot. */
class Opponent implements OtherSeat {
  private readonly shots: unknown[] = [];
  private readonly search: Session;

  constructor(
    private readonly live: LiveGame,
    private readonly contender: Contender,
    readonly resumeFlags = '',
  ) {
    const { header, setup } = live.recording;
    const [board] = header.board as Duel['board'];
    const match = startMatch(soloSetup(setup).rules, chanceOf(header.seed, 1), board);
    this.search = new Session(match, { gameNumber: 1, board }, movesInto(this.shots));
    for (const cell of (live.view as DuelView).searches[1].probes) this.search.playChosen(cell);
  }

  get isDue(): boolean {
    const { outcome, turn } = this.live.view as DuelView;
    return !outcome && turn === 1;
  }

  async move(): Promise<GameEvent[]> {
    const { live } = this;
    const fault = await this.contender.takeTurn(this.search);
    if (live.isClosed) throw new Cancelled();
    if (fault) live.noteOnce({ note: 'fault', cause: fault.summary, stderr: [...fault.stderr] });
    const played = live.play(fault ? 'forfeit' : this.shots.at(-1));
    if ('refusal' in played) throw new Error(`An opponent chose an illegal shot. ${played.refusal}`);
    return played.events;
  }

  async close(): Promise<void> {
    await this.contender.close?.();
  }
}

function gunnerContender(options: DuelOptions, { seed, gameNumber }: Header): Contender {
  const gunner = new Gunner(options, chanceOf(seed, gameNumber));
  return {
    name: options.against,
    takeTurn: (search) => void search.playChosen(gunner.aim(search.view as BattleshipView)),
  };
}

/** Undefined in a solo game, and between friends. Closes the game if it throws. */
export function opponentOf(
  live: LiveGame,
  bots: readonly BotSpec[],
  programs?: Programs,
): OtherSeat | undefined {
  const { setup, header } = live.recording;
  if (!isDuel(setup) || setup.options.opponent === 'friend') return undefined;
  try {
    if (setup.options.opponent === 'strategy')
      return new Opponent(live, gunnerContender(setup.options, header));
    // A recording never holds a bot's command, since opening a file must not run a program.
    const flags = ` --bot "${setup.options.against}=COMMAND"`;
    const spec = bots.find(({ name }) => name === setup.options.against);
    if (spec && programs) return new Opponent(live, new Bot(spec, soloSetup(setup), programs), flags);
    throw new UsageError(`That duel is against a bot. Go on with: gridseek play battleship --resume${flags}`);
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
  const isAgainstBot = isDuel(setup) && setup.options.opponent === 'bot';
  const spec = bots.find(({ name }) => isAgainstBot && name === setup.options.against);
  if (!spec) return;
  const solo = soloSetup(setup);
  const bot = new Bot(spec, solo, programs);
  const fault = await bot.takeTurn(
    new Session(startMatch(solo.rules, chanceOf('trial', 1)), { gameNumber: 1 }),
  );
  await bot.close();
  if (fault)
    throw new DataError(
      [`${spec.name} could not make its first move: ${fault.summary}.`, ...fault.stderr.slice(-3)].join(' '),
    );
}
