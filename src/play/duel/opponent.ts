import { Cancelled, DataError, UsageError } from '../../core/errors';
import type { Protocol, Setup } from '../../core/game';
import { startMatch } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import type { GameEvent } from '../../core/game/rules';
import { soloSetup } from '../../core/game/setup';
import { isAgainstPerson, isDuel } from '../../games/battleship/duel';
import { Gunner } from '../../games/battleship/duel/opponents';
import { shotsLeft } from '../../games/battleship/duel/salvo';
import type { Duel, DuelOptions, DuelView } from '../../games/battleship/duel/types';
import { Bot } from '../contender/bot';
import type { Fault } from '../contender/fault';
import type { BotSpec, Programs } from '../contender/programs';
import { LiveGame, type OtherSeat } from '../live/live-game';
import { movesInto, Session } from '../session';

/** Chooses the opponent's shots, from nothing but the answers to its own. */
interface Shooter {
  volley(shots: number): Promise<number[] | Fault>;
  close?(): Promise<void>;
}

class Opponent implements OtherSeat {
  constructor(
    private readonly live: LiveGame,
    private readonly shooter: Shooter,
    readonly resumeFlags = '',
  ) {}

  get isDue(): boolean {
    const { outcome, turn } = this.live.view as DuelView;
    return !outcome && turn === 1;
  }

  async move(): Promise<GameEvent[]> {
    const { live } = this;
    const chosen = await this.shooter.volley(shotsLeft(live.view as DuelView));
    if (live.isClosed) throw new Cancelled();
    if ('kind' in chosen) live.noteOnce({ note: 'fault', cause: chosen.summary, stderr: [...chosen.stderr] });
    return ('kind' in chosen ? ['forfeit'] : chosen).flatMap((move) => {
      if (live.view.outcome) return [];
      const played = live.play(move);
      if ('refusal' in played) throw new Error(`An opponent chose an illegal shot. ${played.refusal}`);
      return played.events;
    });
  }

  async close(): Promise<void> {
    await this.shooter.close?.();
  }
}

function strategyShooter(live: LiveGame, options: DuelOptions): Shooter {
  const { seed, gameNumber } = live.recording.header;
  const gunner = new Gunner(options, chanceOf(seed, gameNumber));
  return { volley: (shots) => Promise.resolve(gunner.volley((live.view as DuelView).searches[1], shots)) };
}

/** A bot plays a solo game on the player's fleet, and each of its probes becomes a shot. */
class BotShooter implements Shooter {
  private readonly bot: Bot;
  private readonly search: Session;
  private readonly shots: number[] = [];
  private volleySize = 0;

  constructor(live: LiveGame, spec: BotSpec, programs: Programs) {
    const { header, setup } = live.recording;
    const [solo, [board]] = [soloSetup(setup), header.board as Duel['board']];
    const match = startMatch(solo.rules, chanceOf(header.seed, 1), board);
    this.search = new Session(match, { gameNumber: 1, board }, movesInto(this.shots));
    for (const cell of (live.view as DuelView).searches[1].probes) this.search.playChosen(cell);
    const protocol = () => this.inSalvos(solo.game.protocol!(solo.options));
    this.bot = new Bot(
      spec,
      setup.options.salvo ? { ...solo, game: { ...solo.game, protocol } } : solo,
      programs,
    );
  }

  async volley(shots: number): Promise<number[] | Fault> {
    this.shots.length = 0;
    this.volleySize = shots;
    while (this.isMidVolley) {
      const fault = await this.bot.takeTurn(this.search);
      if (fault) return fault;
    }
    return [...this.shots];
  }

  close(): Promise<void> {
    return this.bot.close();
  }

  private get isMidVolley(): boolean {
    return this.shots.length < this.volleySize && !this.search.view.outcome;
  }

  /** The bot hears the answers only after the last shot of its volley. */
  private inSalvos(protocol: Protocol): Protocol {
    const held: string[] = [];
    return {
      ...protocol,
      intro: (view) => ['salvo on', ...protocol.intro(view)],
      report: (events, view) => {
        held.push(...protocol.report(events, view));
        return this.isMidVolley ? [] : held.splice(0);
      },
    };
  }
}

/** Undefined unless it is a duel against a strategy or a bot. Closes the game if it throws. */
export function opponentOf(
  live: LiveGame,
  bots: readonly BotSpec[],
  programs?: Programs,
): OtherSeat | undefined {
  const { setup } = live.recording;
  if (!isDuel(setup) || isAgainstPerson(setup.options)) return undefined;
  try {
    if (setup.options.opponent === 'strategy')
      return new Opponent(live, strategyShooter(live, setup.options));
    // A recording never holds a bot's command, since opening a file must not run a program.
    const flags = ` --bot "${setup.options.against}=COMMAND"`;
    const spec = bots.find(({ name }) => name === setup.options.against);
    if (spec && programs) return new Opponent(live, new BotShooter(live, spec, programs), flags);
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
