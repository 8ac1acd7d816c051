import type { Searcher } from '../../../core/game/strategy';
import { leastBy } from '../../../core/numbers';
import { aPercent, count, percent } from '../../../core/text';
import { Footprints } from '../belief/footprints';
import { Ground } from '../belief/ground';
import type { JungleTables, Step } from '../belief/jungle-tables';
import type { Sugar, SugarMove, SugarView } from '../rules/types';
import { bestAction, winChance } from './battle-odds';
import { costOfDanger, dangersOfSteps, type Danger } from './danger';
import { Homeward } from './homeward';

export interface Choice extends Step {
  danger: Danger;
  /** What the step is likely to cost in guesses, leaving out danger. */
  effort: number;
  /** The effort, plus the cost of the danger. */
  cost: number;
}

/** What the three strategies share: the battle, the walk home and keeping clear of danger. */
export abstract class Explorer implements Searcher<Sugar> {
  readonly footprints: Footprints;
  readonly ground: Ground;
  private weighed: { eventsSeen: number; choices: Choice[] } | undefined;

  constructor(
    protected readonly tables: JungleTables,
    protected readonly view: Readonly<SugarView>,
  ) {
    this.footprints = new Footprints(tables, view);
    this.ground = new Ground(tables, view, this.footprints);
  }

  /** What each step would cost the search, in guesses. Only the differences between steps matter. */
  protected abstract searchEfforts(steps: readonly Step[]): number[];

  protected abstract explainSearch(step: Step): string;

  /** Every legal step, with its cost. They are worked out again only after a new event. */
  choices(): readonly Choice[] {
    const eventsSeen = this.view.history.length;
    if (this.weighed?.eventsSeen !== eventsSeen) this.weighed = { eventsSeen, choices: this.weigh() };
    return this.weighed.choices;
  }

  choose(): SugarMove {
    const { battle } = this.view;
    return battle ? bestAction(battle) : leastBy(this.choices(), ({ cost }) => cost).move;
  }

  explain(move: SugarMove): string {
    const { battle, carrying, camp } = this.view;
    if (battle) {
      return `He looks ${battle.tell.join(' or ')}; the odds of winning are ${percent(winChance(battle))}.`;
    }
    const choice = this.choices().find((other) => other.move === move)!;
    const { move: tempting, danger, effort } = leastBy(this.choices(), (other) => other.effort);
    if (effort < choice.effort) {
      if (danger.caught > choice.danger.caught) {
        return `Keeps clear of a predator: ${tempting} had ${aPercent(danger.caught)} risk of being caught.`;
      }
      if (danger.poacher > choice.danger.poacher) {
        return `Keeps clear of a poacher: ${tempting} had ${aPercent(danger.poacher)} risk of meeting one.`;
      }
    }
    if (!carrying) return this.explainSearch(choice);
    const distance = count(this.tables.jungle.distance(choice.to, camp), 'step');
    return choice.to === camp ? 'Into camp with Sugar.' : `Taking Sugar home: camp will be ${distance} away.`;
  }

  private weigh(): Choice[] {
    const { tables, view, ground } = this;
    ground.watch();
    const steps = tables.legalSteps(view);
    const homeward = view.carrying ? new Homeward(tables, view, ground) : undefined;
    const efforts = homeward ? steps.map((step) => homeward.guessesVia(step)) : this.searchEfforts(steps);
    const dangerOf = dangersOfSteps(tables, view, ground);
    return steps.map((step, index) => {
      const danger = dangerOf(step);
      const effort = efforts[index]!;
      return {
        move: step.move,
        to: step.to,
        danger,
        effort,
        cost: effort + costOfDanger(tables, view, danger),
      };
    });
  }
}
