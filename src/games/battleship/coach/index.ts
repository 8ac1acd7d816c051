import type { Coach, Grade, Judge } from '../../../core/game/coach';
import { Random } from '../../../core/game/random';
import { heatFromWeights, type Heat, type Searcher } from '../../../core/game/strategy';
import { sumOf } from '../../../core/numbers';
import { beliefOf } from '../belief';
import { chanceOfHit, firstBest, type Belief } from '../belief/belief';
import { cellNamer, type CellNamer } from '../presentation/cell-names';
import { MISS, type Battleship, type BattleshipMove } from '../rules/types';
import { strategic } from '../strategies/strategic';
import { fault, praise } from './sentences';
import { bestUse } from './worth';

/** A hunt for the hardest ship ends, on average, once this share of its placements has been ruled out. */
const SHARE_HUNTED = 0.6;

class BattleshipJudge implements Judge<Battleship> {
  constructor(
    private readonly belief: Belief,
    private readonly adviser: Searcher<Battleship>,
    private readonly nameCell: CellNamer,
  ) {}

  advise(): { move: number; reason: string } {
    const move = this.bestProbe();
    return { move, reason: praise(this.belief, move) };
  }

  heat(): Heat {
    return heatFromWeights(this.belief.update().shownChances(), this.belief.options.size);
  }

  movesLeft(): number {
    const { options, view, hidden } = this.belief.update();
    const hunt = Math.max(
      0,
      ...hidden.map(({ coverage: { total, length } }) => total / (length === 1 ? 1 : 2 * length)),
    );
    const hits = view.probes.filter((cell) => view.marks[cell] !== MISS).length;
    return SHARE_HUNTED * hunt + sumOf(options.fleet) - hits;
  }

  grade(move: BattleshipMove): Grade<Battleship> | undefined {
    if (move === 'give up') return undefined;
    const { belief } = this;
    const advice = this.bestProbe();
    const shortfall = bestUse(belief, advice).worth - bestUse(belief, move).worth;
    const loss = Math.max(0, Math.round(100 * shortfall) / 100);
    const chance = chanceOfHit(belief, move);
    const luck = () => Number(belief.view.marks[move] !== MISS) - chance;
    return loss > 0
      ? { best: advice, loss, ...fault(belief, move, advice, this.nameCell), luck }
      : { best: move, loss, reason: praise(belief, move), luck };
  }

  private bestProbe(): number {
    const planned = this.adviser.choose() as number;
    // The strategy takes the ships one at a time, so on a crowded board it may plan a probe that cannot hit.
    const chances = this.belief.update().shownChances();
    const likeliest = firstBest(chances);
    return chances[planned] === 0 && chances[likeliest]! > 0 ? likeliest : planned;
  }
}

/**
 * A probe's loss is the worth of `strategic`'s probe less its own, and never below 0: the share of a probe wasted.
 * That looks only one probe ahead, so it does not fault a hunt on another lattice. Luck is hits made less hits expected.
 */
export const coach: Coach<Battleship> = {
  measure: () => ({ lossUnit: 'probes', mistake: 0.55, blunder: 0.9, luckUnit: 'hits' }),
  follow: (options, view, medium) =>
    new BattleshipJudge(
      beliefOf(options, view),
      strategic(options)(view, new Random(['coach'])),
      cellNamer(options, medium),
    ),
};
