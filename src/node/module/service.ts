import { createContext, Script } from 'node:vm';
import type { Painter } from '../../core/display/painter';
import { codeOf } from '../../core/errors';
import { startMatch } from '../../core/game/match';
import type { Options } from '../../core/game/options';
import { chanceOf } from '../../core/game/random';
import { setUp } from '../../core/game/setup';
import type { StartSearch, Strategy } from '../../core/game/strategy';
import { findGame } from '../../games';
import type { Thoughts } from '../../play/contender';
import type { Cause } from '../../play/contender/fault';
import type { BotSpec } from '../../play/contender/programs';
import type { Deal } from '../../play/session';
import { ModuleGame, type TimedMove } from './game';
import { describeValue, framesOf } from './loader';

/** What a module's thread is started with. The seed is not here, because the module can read this. */
export interface ModuleSpec extends Pick<BotSpec, 'startTimeoutMs' | 'moveTimeoutMs'> {
  /** Absolute. */
  path: string;
  game: string;
  options: Options;
}

export interface Answer {
  /** What the module has printed since the last answer. */
  printed: string[];
  trouble?: Cause;
  moves?: TimedMove[];
  thoughts?: Thoughts;
}

/** One time limit covers all the moves begun in this long, because setting one costs as much as a hundred moves. */
const SLICE_MS = 20;

const CALL = new Script('work()');
const caller = createContext();

/** Only a script's timeout can stop an endless loop and leave its thread alive. */
function within(ms: number, work: () => void): void {
  caller.work = work;
  CALL.runInContext(caller, { timeout: ms, displayErrors: false });
}

/** A strategy module's side of its games, which runs on a thread of its own. `loaded` may be why there is no strategy. */
export function moduleService(spec: ModuleSpec, loaded: Strategy | string, printed: string[]) {
  const { game, options, rules } = setUp(findGame(spec.game), spec.options);
  const judge = { rules, protocol: game.protocol?.(options) };
  const limits = {
    start: { ms: spec.startTimeoutMs, flag: '--start-timeout' },
    move: { ms: spec.moveTimeoutMs, flag: '--move-timeout' },
  };
  let start: StartSearch | undefined;
  let painter: Painter | undefined;
  let current: ModuleGame | undefined;
  /** What has ended the current game. */
  let trouble: Cause | undefined;

  function attempt({ ms, flag }: typeof limits.move, work: () => void): Cause | undefined {
    try {
      return void within(ms + SLICE_MS, work);
    } catch (error) {
      if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
        return { kind: 'stall', summary: `it chose no move within ${ms} ms, which ${flag} sets` };
      printed.push(...framesOf(error, spec.path));
      return { kind: 'crash', summary: `it threw ${describeValue(error)}` };
    }
  }

  return {
    describe(): { name?: string; title?: string; problem?: string } {
      if (typeof loaded === 'string') return { problem: loaded };
      const text = (value: unknown) => (typeof value === 'string' ? value : undefined);
      return { name: text(loaded.name), title: text(loaded.title) };
    },

    begin(seed: string, { gameNumber, board }: Deal): Answer {
      const match = startMatch(rules, chanceOf(seed, gameNumber), board);
      if (typeof loaded === 'string') trouble = { kind: 'crash', summary: loaded };
      else {
        trouble = attempt(limits.start, () => {
          start ??= loaded.prepare(structuredClone(options));
          if (typeof start !== 'function')
            throw new TypeError('prepare must return a function that starts a game');
          current = new ModuleGame(judge, match, loaded.name, start);
        });
      }
      return { printed: printed.splice(0) };
    },

    /** At least one move, unless the game is over, and at most so many. */
    play(most: number): Answer {
      const moves: TimedMove[] = [];
      const playSlice = (game: ModuleGame) => {
        const deadline = performance.now() + SLICE_MS;
        while (!game.isOver) {
          const played = game.play();
          if ('kind' in played) return void (trouble = played);
          if (moves.push(played) >= most || performance.now() > deadline) return;
        }
      };
      if (!trouble) trouble = attempt(limits.move, () => playSlice(current!)) ?? trouble;
      return { moves, trouble, printed: printed.splice(0) };
    },

    /** A failure of `heat` or `explain` is only printed, since being watched must not change a result. */
    think(): Answer {
      let thoughts: Thoughts = {};
      trouble ??= attempt(limits.move, () => current!.choose());
      const mishap = trouble
        ? undefined
        : attempt(
            limits.move,
            () => (thoughts = current!.thoughts((painter ??= game.present(options).painter))),
          );
      if (mishap) printed.push(`heat or explain failed: ${mishap.summary}`);
      return { thoughts, printed: printed.splice(0) };
    },
  };
}

export type ModuleService = ReturnType<typeof moduleService>;
