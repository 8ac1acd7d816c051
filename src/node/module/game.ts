import { mapHeat } from '../../core/display/heat-map';
import type { Painter } from '../../core/display/painter';
import type { Protocol } from '../../core/game';
import type { Match } from '../../core/game/match';
import type { Random } from '../../core/game/random';
import type { Rules } from '../../core/game/rules';
import { searcherFor, type Heat, type Searcher, type StartSearch } from '../../core/game/strategy';
import { clamp } from '../../core/numbers';
import { normalise, printable } from '../../core/text';
import type { Thoughts } from '../../play/contender';
import type { Cause } from '../../play/contender/fault';
import { describeValue } from './loader';

export interface TimedMove {
  move: unknown;
  ms: number;
}

/** The same numbers without the stream's key, from which the board could be dealt again. */
function keyless(random: Random): Random {
  const methods: Pick<Random, keyof Random> = {
    fraction: () => random.fraction(),
    below: (bound) => random.below(bound),
    pick: (items) => random.pick(items),
  };
  return methods as Random;
}

/** A module's strategy playing one game, where nothing that it returns is taken on trust. What it throws is passed on. */
export class ModuleGame {
  private readonly searcher: Searcher;
  private chosen: TimedMove | undefined;

  constructor(
    private readonly referee: { rules: Rules; protocol?: Protocol },
    private readonly match: Match,
    name: string,
    start: StartSearch,
  ) {
    this.searcher = searcherFor(match, name, (view, random) => start(view, keyless(random)));
  }

  get isOver(): boolean {
    return this.match.view.outcome !== null;
  }

  /** Chosen once, so that being watched never draws a second random number. */
  choose(): TimedMove {
    if (this.chosen) return this.chosen;
    const began = performance.now();
    const move = this.searcher.choose();
    return (this.chosen = { move, ms: performance.now() - began });
  }

  play(): TimedMove | Cause {
    const chosen = this.choose();
    const { move } = chosen;
    this.chosen = undefined;
    if (!this.isMove(move))
      return { kind: 'unreadable', summary: `it chose ${describeValue(move)}, which is not a move` };
    const refusal = this.match.play(move);
    if (refusal === undefined) return chosen;
    return {
      kind: 'illegal',
      summary: `it chose ${describeValue(move)}, which is not legal. ${refusal.replace(/\.$/, '')}`,
    };
  }

  thoughts(painter: Painter): Thoughts {
    const { move } = this.choose();
    if (!this.isMove(move)) return {};
    const heat = this.searcher.heat?.();
    const bounded: Heat = (x, y, pane) => clamp(heat!(x, y, pane), 0, 1);
    const reason = this.searcher.explain?.(move);
    return {
      heat: heat && mapHeat(bounded, painter.picture(this.match.view)),
      next: { move, reason: typeof reason === 'string' ? printable(reason) : undefined },
    };
  }

  /** A move is what a bot could have sent, so not a cell between two others, and not Cheat. */
  private isMove(value: unknown): boolean {
    const { rules, protocol } = this.referee;
    if (typeof value !== 'string' && typeof value !== 'number') return false;
    const isReadable = rules.readMove(normalise(String(rules.writeMove(value)))) === value;
    return isReadable && protocol?.allows(value) !== false;
  }
}
