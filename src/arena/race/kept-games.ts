import { clamp } from '../../core/numbers';
import type { Contender } from '../../play/contender';
import type { Benchmark } from '../benchmark';
import type { OutsideRun } from '../benchmark/outside-run';
import { emptyScript, type Script } from './script';

/** Some tens of megabytes between them. */
const MOST_KEPT = { moves: 2_000_000, remarks: 100_000 };
const FEWEST_GAMES = 5;

/** An outside contender plays each deal once, far ahead of the show, so its first games are kept to be shown. */
export class KeptGames {
  /** The deals before this index can be shown. */
  readonly span: number;
  private readonly scripts = new Map<Contender, Script[]>();
  private remarks = 0;

  /** Before the benchmark starts. */
  constructor({ runs, plan: { deals } }: Benchmark) {
    const first = deals.firstFrom(0);
    const mostMoves = deals.setup.rules.mostMoves(deals.start(first.deal).view);
    const fitting = Math.floor(MOST_KEPT.moves / (runs.length * mostMoves));
    this.span = clamp(fitting, Math.min(first.index + FEWEST_GAMES, deals.span), deals.span);
    for (const run of runs) this.follow(run);
  }

  /** It is empty until the contender comes to that deal. */
  scriptOf(contender: Contender, index: number): Script {
    return (this.scripts.get(contender)![index] ??= emptyScript());
  }

  private follow(run: OutsideRun): void {
    const { contender } = run;
    let current: Script | undefined;
    this.scripts.set(contender, []);
    run.scriptFor = (index) => (current = index < this.span ? this.scriptOf(contender, index) : undefined);
    contender.onDebug = (text) => {
      if (current && this.remarks++ < MOST_KEPT.remarks)
        current.remarks.push({ turn: current.moves.length, line: { text, tone: 'special' } });
    };
  }
}
