import { heatFromWeights } from '../../../core/strategy';
import type { Heat, Strategy } from '../../../core/strategy';
import { percent } from '../../../core/text';
import { cellLabel } from '../labels';
import { isHidden } from '../scene';
import type { Sugar } from '../types';
import { Atlas } from './atlas';
import type { Step } from './atlas';
import { Belief } from './belief';
import { Explorer } from './explorer';
import { expectedGuesses, outlooksOf } from './outlook';
import type { Outlook } from './outlook';
import { Routes } from './routes';

/** The tracker in one game, which the coach also consults. */
export class Tracker extends Explorer {
  private readonly belief = new Belief(this.atlas, this.view);
  private readonly outlooks = new Map<Step['move'], Outlook>();

  heat(): Heat {
    return heatFromWeights(isHidden(this.view) ? this.belief.chances() : [], this.atlas.jungle.size);
  }

  /** What one of the current choices may tell, while Sugar is hidden. */
  outlook({ move }: Step): Outlook {
    return this.outlooks.get(move)!;
  }

  protected searchEfforts(steps: readonly Step[]): number[] {
    const { atlas, view, belief } = this;
    const routes = new Routes(atlas, view);
    // When it is cold, the player's step is too far off to matter to where Sugar goes.
    const shared = view.warmth === 'cold' ? outlooksOf(atlas, view, routes, belief.forecast()) : undefined;
    return steps.map(({ move, to }) => {
      const outlook = (shared ?? outlooksOf(atlas, view, routes, belief.forecast(to)))(to);
      this.outlooks.set(move, outlook);
      return 1 + expectedGuesses(outlook);
    });
  }

  protected explainSearch(step: Step): string {
    const { found, cold } = this.outlook(step);
    const chances = this.belief.chances();
    const likeliest = chances.reduce((best, chance, cell) => (chance > chances[best]! ? cell : best), 0);
    const chance = chances[likeliest]!;
    const prospect =
      found.chance >= 0.05
        ? `${percent(found.chance)} to find him now`
        : `${percent(Math.max(0, 1 - cold.chance))} to feel warmth next`;
    return `${prospect}; likeliest cell ${cellLabel(this.atlas.jungle, likeliest)} (${percent(chance, chance < 0.1 ? 1 : 0)}).`;
  }
}

export const tracker: Strategy<Sugar> = {
  name: 'tracker',
  title: 'Tracker',
  summary: 'keeps the odds of each cell holding Sugar',
  deterministic: true,
  prepare(options) {
    const atlas = new Atlas(options);
    return (view) => new Tracker(atlas, view);
  },
};
