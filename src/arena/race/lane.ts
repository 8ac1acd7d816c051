import type { Contender, Thoughts } from '../../play/contender';
import { faultScore, type Fault } from '../../play/contender/fault';
import { UNRANKED } from '../../play/live/ranking';
import { Session, type Deal } from '../../play/session';
import { Recording } from '../../replay/recording';
import { Track } from '../../replay/track';
import { scoreOf } from '../../stats/score';
import type { GameDetails } from '../../stats/scoreboard';
import { Deals } from '../benchmark/deals';

/** One contender's game before an audience. */
export class Lane {
  readonly track: Track;
  readonly session: Session;
  thoughts: Thoughts = {};
  fault: Fault | undefined;

  constructor(
    readonly contender: Contender,
    { setup, seed }: Pick<Deals, 'setup' | 'seed'>,
    deal: Deal,
  ) {
    // It is never saved, so it needs no id or date.
    const facts = { id: '', started: '', seed, gameNumber: deal.gameNumber, player: contender.name };
    this.track = new Track(Recording.begin(setup, { ...facts, unranked: UNRANKED.byBot }, deal.board));
    this.session = new Session(this.track.recording.restartMatch(), deal, this.track);
  }

  get isDone(): boolean {
    return this.fault !== undefined || this.session.view.outcome !== null;
  }

  get score(): number {
    return this.fault ? faultScore(this.fault) : scoreOf(this.session.view);
  }

  get details(): GameDetails {
    const { turns, setup } = this.track.recording;
    return { moves: turns.map(({ move }) => setup.rules.readMove(move)), fault: this.fault };
  }
}
