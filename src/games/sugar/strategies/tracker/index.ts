import { heatFromWeights, type Heat, type Strategy } from '../../../../core/game/strategy';
import { aPercent } from '../../../../core/text';
import { JungleTables, type Step } from '../../belief/jungle-tables';
import { SugarBelief } from '../../belief/sugar-belief';
import { isHidden } from '../../rules/scene';
import type { Sugar, SugarView } from '../../rules/types';
import { Explorer } from '../explorer';
import { Routes } from '../routes';
import { correctionFor } from './estimate';
import { expectedGuesses, outcomesOfSteps, type StepOutcomes } from './step-outcomes';

/**
 * Falling into a pit before the find loses only the headway made so far. That is put at this share of a whole search, a
 * figure picked by trial.
 */
const HEADWAY_LOST = 0.2;

/**
 * The tracker in one game, which the coach also consults. For each step it works out the chance of a find and of each
 * warmth, estimates the guesses left after each, and takes the step with the lowest mean.
 */
export class Tracker extends Explorer {
  private readonly belief = new SugarBelief(this.tables, this.view);
  private readonly outcomesByMove = new Map<Step['move'], StepOutcomes>();

  constructor(
    tables: JungleTables,
    view: Readonly<SugarView>,
    private readonly correction = correctionFor(tables.options),
  ) {
    super(tables, view);
  }

  heat(): Heat {
    return heatFromWeights(isHidden(this.view) ? this.belief.chances() : [], this.tables.jungle.size);
  }

  /** What the player may learn by one of the current choices. Sugar must be hidden. */
  outcomes({ move }: Step): StepOutcomes {
    return this.outcomesByMove.get(move)!;
  }

  /** The guesses that a step of the search to this cell is likely to lose to an unseen wall or pit. */
  stumbleCost(cell: number): number {
    const { ground, tables } = this;
    return ground.wallChance(cell) + ground.pitChance(cell) * HEADWAY_LOST * tables.restartCost;
  }

  protected searchEfforts(steps: readonly Step[]): number[] {
    const { tables, view, belief } = this;
    const routes = new Routes(tables, view);
    const outcomesWith = (forecast: Readonly<Float64Array>) =>
      outcomesOfSteps(tables, view, routes, forecast, this.correction);
    // When it is cold, the player's step is too far off to matter to where Sugar goes.
    const shared = view.warmth === 'cold' ? outcomesWith(belief.forecast()) : undefined;
    return steps.map(({ move, to }) => {
      const outcomes = (shared ?? outcomesWith(belief.forecast(to)))(to);
      this.outcomesByMove.set(move, outcomes);
      return 1 + expectedGuesses(outcomes) + this.stumbleCost(to);
    });
  }

  protected explainSearch(step: Step): string {
    const { found, cold } = this.outcomes(step);
    const chances = this.belief.chances();
    const likeliest = chances.reduce((best, chance, cell) => (chance > chances[best]! ? cell : best), 0);
    if (found.chance >= 0.05)
      return `He may step onto this cell: ${aPercent(found.chance)} chance to find him now.`;
    const cell = this.tables.jungle.label(likeliest);
    return `He is likeliest near ${cell}. This has ${aPercent(Math.max(0, 1 - cold.chance))} chance of warmth.`;
  }
}

export const tracker: Strategy<Sugar> = {
  name: 'tracker',
  title: 'Tracker',
  summary: 'keeps the odds of each cell holding Sugar',
  hasBelief: true,
  deterministic: true,
  prepare(options) {
    const tables = new JungleTables(options);
    return (view) => new Tracker(tables, view);
  },
};
