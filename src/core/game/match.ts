import type { Chance } from './random';
import type { GameTypes, Rules, State, Turn } from './rules';

/** One game in progress. People, strategies, bots and the verifier all play through this. */
export class Match<G extends GameTypes = GameTypes> implements Turn<G> {
  private listener: G['event'][] | undefined;

  constructor(
    private readonly rules: Rules<G>,
    readonly state: State<G>,
    readonly chance: Chance,
  ) {}

  /** Live: it changes as the match goes on. */
  get view(): G['view'] {
    return this.state.view;
  }

  /**
   * Plays the move and adds what happened to `events`, if given. `told` is its answer, if that comes from outside.
   * An illegal move changes nothing and returns the reason.
   */
  play(move: G['move'], events?: G['event'][], told?: readonly G['event'][]): string | undefined {
    const { rules, state } = this;
    if (state.view.outcome) return 'The game is over.';
    const refusal = rules.refuse(state.view, move) ?? rules.doubt?.(state, move, told);
    if (refusal !== undefined) return refusal;
    this.listener = events;
    rules.decide(state, move, this, told);
    return undefined;
  }

  emit(event: G['event']): void {
    this.rules.apply(this.state, event);
    this.listener?.push(event);
  }
}

/** Starts a match on the given board, or else on the one that chance deals. */
export function startMatch<G extends GameTypes>(
  rules: Rules<G>,
  chance: Chance,
  board?: G['board'],
): Match<G> {
  return new Match(rules, rules.start(board ?? rules.deal(chance('deal'))), chance);
}
