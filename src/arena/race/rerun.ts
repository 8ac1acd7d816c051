import { Thread, type Threads } from '../../core/host/thread';
import type { Contender, Thoughts } from '../../play/contender';
import { movesInto, type Deal, type Session } from '../../play/session';
import type { BenchmarkPlan } from '../benchmark';
import { contestOf, type Contest, type ContestService } from '../benchmark/service';
import type { Lane } from './lane';

/** An understudy going through a lane's game. */
interface Rehearsal {
  session: Session;
  moves: unknown[];
  /** It has made another move than the lane's, as a module may that draws its own random numbers. */
  hasStrayed: boolean;
}

/** Plays the shown deals again, away from the benchmark: for the built-in strategies' moves, and for anyone's thoughts. */
export class Rerun {
  private readonly thread: Thread<ContestService>;
  private readonly builtIns: readonly Contender[];
  private readonly contest: Contest;
  private readonly understudies = new Map<Contender, Contender>();
  private readonly rehearsals = new WeakMap<Lane, Rehearsal>();

  constructor(
    private readonly plan: BenchmarkPlan,
    threads: Threads,
  ) {
    this.thread = new Thread(threads);
    this.builtIns = plan.contenders.filter(({ strategy }) => strategy);
    this.contest = contestOf(plan.deals, this.builtIns);
  }

  /** Completes the scripts of the built-in strategies' lanes. */
  async writeScripts(deal: Deal, lanes: readonly Lane[]): Promise<void> {
    const games = await this.thread.call('playDeal', this.contest, deal);
    for (const { contender, script } of lanes) {
      const moves = games[this.builtIns.indexOf(contender)];
      if (moves) Object.assign(script, { moves, isComplete: true });
    }
  }

  /** Brings a lane's thoughts up to the turn that it is at. */
  async think(lane: Lane): Promise<void> {
    const turn = lane.track.length;
    const place = this.builtIns.indexOf(lane.contender);
    const thoughts = await (place >= 0
      ? this.thread.call('thoughtsAt', this.contest, lane.session.deal, place, turn)
      : this.askUnderstudy(lane, turn));
    lane.thoughts = { ...thoughts, turn };
  }

  async close(): Promise<void> {
    this.thread.close();
    await Promise.all([...this.understudies.values()].map(async (understudy) => understudy.close?.()));
  }

  private async askUnderstudy(lane: Lane, turn: number): Promise<Thoughts> {
    const { contender, script, track } = lane;
    const understudy = this.understudies.get(contender) ?? contender.understudy?.();
    if (!understudy) return {};
    this.understudies.set(contender, understudy);
    if (!this.rehearsals.has(lane)) {
      const moves: unknown[] = [];
      const session = this.plan.deals.session(lane.session.deal, movesInto(moves));
      this.rehearsals.set(lane, { session, moves, hasStrayed: false });
    }
    const rehearsal = this.rehearsals.get(lane)!;
    const { session, moves } = rehearsal;
    // What it prints as it moves is in the script already.
    understudy.onDebug = undefined;
    while (moves.length < turn && !rehearsal.hasStrayed) {
      const from = moves.length;
      const fault = await understudy.takeTurn(session, turn - from);
      rehearsal.hasStrayed =
        !!fault || moves.slice(from).some((move, at) => move !== script.moves[from + at]);
    }
    if (rehearsal.hasStrayed) return {};
    understudy.onDebug = (text) => track.remark({ text, tone: 'special' });
    return (await understudy.thoughts?.(session)) ?? {};
  }
}
