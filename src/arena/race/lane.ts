import type { Contender, Thoughts } from '../../play/contender';
import type { Fault } from '../../play/contender/fault';
import { UNRANKED } from '../../play/live/ranking';
import { Session, type Deal } from '../../play/session';
import { Recording } from '../../replay/recording';
import { Track } from '../../replay/track';
import type { Deals } from '../benchmark/deals';
import { emptyScript } from './script';

/** One contender's game before an audience. */
export class Lane {
  readonly track: Track;
  readonly session: Session;
  /** They may be from a few turns ago. */
  thoughts: Thoughts & { turn?: number } = {};
  private fault: Fault | undefined;
  private remarksShown = 0;

  constructor(
    readonly contender: Contender,
    { setup, seed }: Pick<Deals, 'setup' | 'seed'>,
    deal: Deal,
    readonly script = emptyScript(),
  ) {
    // It is never saved, so it needs no id or date.
    const facts = { id: '', started: '', seed, gameNumber: deal.gameNumber, player: contender.name };
    this.track = new Track(Recording.begin(setup, { ...facts, unranked: UNRANKED.byBot }, deal.board));
    this.session = new Session(this.track.recording.restartMatch(), deal, this.track);
  }

  /** Undefined while it is still playing. */
  get result(): 'won' | 'lost' | 'fault' | undefined {
    const { outcome } = this.session.view;
    return outcome ? (outcome.won ? 'won' : 'lost') : this.fault && 'fault';
  }

  /** Whether it has shown every move so far, and the contender is still choosing the next. */
  get isWaiting(): boolean {
    return !this.script.isComplete && this.track.length === this.script.moves.length;
  }

  /** Shows its script up to a turn, or as far as that goes. */
  follow(turn: number): void {
    const { script, track } = this;
    const end = Math.min(turn, script.moves.length);
    for (this.showRemarks(); track.length < end; this.showRemarks())
      this.session.playChosen(script.moves[track.length]);
    if (this.fault || !script.fault || turn < script.moves.length) return;
    this.fault = script.fault;
    track.remark({ text: `Fault: ${script.fault.summary}`, tone: 'bad' });
  }

  private showRemarks(): void {
    const { script, track } = this;
    while ((script.remarks[this.remarksShown]?.turn ?? Infinity) <= track.length)
      track.remark(script.remarks[this.remarksShown++]!.line);
  }
}
