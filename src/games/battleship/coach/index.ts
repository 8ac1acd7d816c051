import type { Coach, Grade, Judge } from '../../../core/game/coach';
import { Random } from '../../../core/game/random';
import { heatFromWeights, type Heat, type Searcher } from '../../../core/game/strategy';
import { sumOf } from '../../../core/numbers';
import { beliefOf } from '../belief';
import { chanceOfHit, firstBest, type Belief } from '../belief/belief';
import { cellNamer, type CellNamer } from '../presentation/cell-names';
import type { Battleship, BattleshipMove } from '../rules/types';
import { strategic } from '../strategies/strategic';
import { answersTo } from './answers';
import { lossOf, probesLeft, weightsFor } from './estimate';
import { excuseOf, faultOf } from './fault';
import { featuresOf } from './features';
import { meritOf } from './merit';
import { CERTAIN } from './probe';

const estimate = (belief: Belief) => probesLeft(featuresOf(belief), weightsFor(belief.options));

class BattleshipJudge implements Judge<Battleship> {
  private latest: { probes: number; left: number } | undefined;

  constructor(
    private readonly belief: Belief,
    private readonly adviser: Searcher<Battleship>,
    private readonly nameCell: CellNamer,
  ) {}

  advise(): { move: number; reason: string } {
    const move = this.bestProbe();
    return { move, reason: meritOf(this.belief, move) };
  }

  heat(): Heat {
    return heatFromWeights(this.belief.update().shownChances(), this.belief.options.size);
  }

  movesLeft(): number {
    const probes = this.belief.view.probes.length;
    if (this.latest?.probes !== probes) this.latest = { probes, left: estimate(this.belief.update()) };
    return this.latest.left;
  }

  grade(move: BattleshipMove): Grade<Battleship> | undefined {
    if (move === 'give up') return undefined;
    const { belief, nameCell } = this;
    const better = this.bestProbe();
    // A certain hit has to be made in any case, and any time is as good.
    const isDue = belief.options.until === 'sunk' && chanceOfHit(belief, move) >= CERTAIN;
    if (move === better || isDue) return { best: move, loss: 0, merit: meritOf(belief, move) };
    const pair = { belief, cell: move, better, nameCell };
    const loss = lossOf(this.progressBy(move), this.progressBy(better));
    return { best: better, loss, merit: excuseOf(pair) ?? meritOf(belief, move), fault: faultOf(pair) };
  }

  /** How much a probe lowers the estimate, on average over its answers. */
  private progressBy(cell: number): number {
    const left = answersTo(this.belief, cell).map(({ chance, after }) => chance * estimate(after));
    return this.movesLeft() - sumOf(left);
  }

  private bestProbe(): number {
    const planned = this.adviser.choose() as number;
    // The strategy takes the ships one at a time, so on a crowded board it may plan a probe that cannot hit.
    const chances = this.belief.update().shownChances();
    const likeliest = firstBest(chances);
    return chances[planned] === 0 && chances[likeliest]! > 0 ? likeliest : planned;
  }
}

/** Good play is `strategic`'s. No probe can lose more than itself, so a loss is at most 1. */
export const coach: Coach<Battleship> = {
  measure: () => ({ slip: 0.2, mistake: 0.55, blunder: 0.9 }),
  follow: (options, view, medium) =>
    new BattleshipJudge(
      beliefOf(options, view),
      strategic(options)(view, new Random(['coach'])),
      cellNamer(options, medium),
    ),
};
