import type { Chance } from './random';
import type { Parts, Rules, State, Turn } from './rules';

/** One game in progress. People, strategies, bots and the verifier all play through this. */
export class Match<P extends Parts = Parts> implements Turn<P> {
  private listener: P['event'][] | undefined;

  constructor(
    private readonly rules: Rules<P>,
    readonly state: State<P>,
    readonly chance: Chance,
  ) {}

  /** Live: it changes as the match goes on. */
  get view(): P['view'] {
    return this.state.view;
  }

  /**
   * Plays the move and adds what happened to `events`, if given.
   * An illegal move changes nothing and returns the reason.
   */
  play(move: P['move'], events?: P['event'][]): string | undefined {
    const { view } = this.state;
    const refusal = view.outcome ? 'The game is over.' : this.rules.refuse(view, move);
    if (refusal !== undefined) return refusal;
    this.listener = events;
    this.rules.decide(this.state, move, this);
    return undefined;
  }

  emit(event: P['event']): void {
    this.rules.apply(this.state, event);
    this.listener?.push(event);
  }
}

/** Starts a match on the given board, or else on the one that chance deals. */
export function startMatch<P extends Parts>(rules: Rules<P>, chance: Chance, board?: P['board']): Match<P> {
  return new Match(rules, rules.start(board ?? rules.deal(chance('deal'))), chance);
}
