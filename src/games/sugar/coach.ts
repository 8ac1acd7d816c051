import type { BadHabit, Coach, Grade, Judge } from '../../core/game/coach';
import type { Heat } from '../../core/game/strategy';
import { leastBy } from '../../core/numbers';
import { aPercent, capitalise, percent } from '../../core/text';
import { JungleTables } from './belief/jungle-tables';
import { cellCount } from './rules/jungle';
import { isBattleAction, isButton } from './rules/moves';
import type { Battle, BattleAction, PublicEvent, Sugar, SugarMove, SugarView } from './rules/types';
import { bestAction, winChance } from './strategies/battle-odds';
import { poacherCost } from './strategies/danger';
import type { Choice } from './strategies/explorer';
import { Tracker } from './strategies/tracker';
import { expectedGuesses, type StepOutcomes } from './strategies/tracker/step-outcomes';

/** A smaller loss is within the error of the estimate, and counts as none. */
const NEGLIGIBLE = 0.05;

const BAD_HABITS = {
  risks: {
    name: 'stepping into danger',
    advice: 'End each step at least 2 from a predator, and away from poachers and pits.',
    lesson: 'safe-way',
  },
  detours: {
    name: 'taking a long way home',
    advice: 'With Sugar, take the shortest way that keeps clear of predators.',
    lesson: 'safe-way',
  },
  lostScent: {
    name: 'not following the warmth',
    advice: 'When it is warm or hot, head for the cells where he can still be.',
    lesson: 'warmth',
  },
  coldGround: {
    name: 'searching ground that was just cold',
    advice: 'When it is cold, head for the widest part that you have been away from.',
    lesson: 'tracking',
  },
  waiting: {
    name: 'waiting in camp',
    advice: 'Sugar never comes into camp: go out and look.',
    lesson: 'tracking',
  },
  moods: {
    name: "misreading Sugar's mood",
    advice: 'Feed him if hungry, sing if sleepy, and tickle if playful.',
  },
} satisfies Record<string, BadHabit>;

type Fault = { reason: string; habit: BadHabit };

const going = ({ move }: Choice) => (move === 'wait' ? 'waiting' : `going ${move}`);

/** The guesses saved by the turn's warmth or find, compared with the mean of all that the turn could have brought. */
function searchLuck(outcomes: StepOutcomes, events: readonly PublicEvent[]): number {
  for (const event of events) {
    // The outcomes assume that the player reaches the cell, so they say nothing about a step into a wall or a pit.
    if (event.type === 'wall' || event.type === 'pit') break;
    if (event.type === 'found') return expectedGuesses(outcomes) - outcomes.found.guesses;
    if (event.type === 'warmth') return expectedGuesses(outcomes) - outcomes[event.warmth].guesses;
  }
  return 0;
}

class SugarJudge implements Judge<Sugar> {
  private readonly tracker: Tracker;

  constructor(
    private readonly tables: JungleTables,
    private readonly view: Readonly<SugarView>,
  ) {
    this.tracker = new Tracker(tables, view);
  }

  watch(): void {
    this.tracker.ground.watch();
  }

  advise(): { move: SugarMove; reason: string } {
    const move = this.tracker.choose();
    return { move, reason: this.tracker.explain(move) };
  }

  heat(): Heat {
    return this.tracker.heat();
  }

  movesLeft(): number {
    const { view, tables, tracker } = this;
    return view.battle
      ? tables.jungle.distance(view.player, view.camp)
      : leastBy(tracker.choices(), ({ effort }) => effort).effort;
  }

  grade(move: SugarMove): Grade<Sugar> | undefined {
    if (isButton(move)) return undefined;
    if (isBattleAction(move)) return this.gradeAction(this.view.battle!, move);
    const choices = this.tracker.choices();
    const choice = choices.find((other) => other.move === move)!;
    const best = leastBy(choices, ({ cost }) => cost);
    // Waiting in camp loses at least 1. The estimate looks only one turn ahead, and misses that it makes no headway.
    const loss = Math.max(choice.cost - best.cost, this.isIdle(choice, best) ? 1 : 0);
    const luck = this.luckOf(choice);
    return loss < NEGLIGIBLE
      ? { best: move, loss: 0, reason: this.tracker.explain(move), luck }
      : { best: best.move, loss, ...this.faultOf(choice, best), luck };
  }

  private gradeAction(battle: Battle, action: BattleAction): Grade<Sugar> {
    const { view } = this;
    const { restartCost } = this.tables;
    const chance = winChance(battle, action);
    const loss = (winChance(battle) - chance) * restartCost;
    const luck = () =>
      ((view.battle ? winChance(view.battle) : Number(view.carrying)) - chance) * restartCost;
    if (loss < NEGLIGIBLE) return { best: action, loss: 0, reason: this.tracker.explain(action), luck };
    const best = bestAction(battle);
    const odds = `${best} wins ${percent(winChance(battle))} of battles, ${action} ${percent(chance)}`;
    return {
      best,
      loss,
      reason: `He looked ${battle.tell.join(' or ')}: ${odds}.`,
      habit: BAD_HABITS.moods,
      luck,
    };
  }

  private isIdle({ move }: Choice, best: Choice): boolean {
    return move === 'wait' && best.move !== 'wait' && this.view.player === this.view.camp;
  }

  /** Names the main reason why `choice` is worse than `best`. */
  private faultOf(choice: Choice, best: Choice): Fault {
    const { view } = this;
    const risk = this.riskOf(choice, best);
    if (risk !== undefined) return { reason: risk, habit: BAD_HABITS.risks };
    if (view.carrying) return { reason: this.homeFault(choice, best), habit: BAD_HABITS.detours };
    if (this.isIdle(choice, best))
      return {
        reason: 'Sugar never comes into camp, so waiting here cannot find him.',
        habit: BAD_HABITS.waiting,
      };
    const isNear = view.warmth === 'hot' || view.warmth === 'warm';
    return { reason: this.searchFault(choice, best), habit: BAD_HABITS[isNear ? 'lostScent' : 'coldGround'] };
  }

  private riskOf({ danger, cost, effort }: Choice, best: Choice): string | undefined {
    if (danger.pit > 0) return 'That pit was in sight, and a fall starts the search again.';
    if (cost - best.cost <= 2 * (effort - best.effort) || cost === best.cost) return undefined;
    if (danger.caught > best.danger.caught)
      return `${capitalise(aPercent(danger.caught))} risk of being caught: a predator could reach that cell.`;
    if (danger.poacher > best.danger.poacher)
      return `${capitalise(aPercent(danger.poacher))} risk of meeting a poacher.`;
    return `Predators could hem you in there; ${going(best)} keeps more ways open.`;
  }

  private homeFault(choice: Choice, best: Choice): string {
    const fromCamp = this.tables.distancesFrom(this.view.camp);
    if (fromCamp[choice.to]! > fromCamp[best.to]!)
      return `Every guess counts, and ${going(best)} leaves you nearer to camp.`;
    const visits = this.tracker.footprints.lastVisits();
    if (this.tables.hasObstacles && visits[choice.to] === -1 && visits[best.to] !== -1) {
      return `Ground you have walked hides no wall or pit: ${going(best)} keeps to it.`;
    }
    return `This way home is likelier to be blocked; ${going(best)} is clearer.`;
  }

  private searchFault(choice: Choice, best: Choice): string {
    const stumbling = this.tracker.stumbleCost(choice.to) - this.tracker.stumbleCost(best.to);
    if (stumbling > 0 && 2 * stumbling > choice.effort - best.effort)
      return `That cell may hide a wall or a pit; ${going(best)} is surer ground.`;
    const [own, better] = [this.tracker.outcomes(choice), this.tracker.outcomes(best)];
    const versus = (what: string, chance: number, bestChance: number) =>
      `The chance of ${what} was ${percent(chance)}, against ${percent(bestChance)} by ${going(best)}.`;
    const warmth = ({ found, hot, warm }: StepOutcomes) => found.chance + hot.chance + warm.chance;
    if (better.found.chance > own.found.chance + 0.02)
      return versus('finding him', own.found.chance, better.found.chance);
    if (warmth(better) > warmth(own) + 0.02) return versus('feeling warmth', warmth(own), warmth(better));
    if (better.hot.chance > own.hot.chance + 0.02)
      return versus('getting very hot', own.hot.chance, better.hot.chance);
    return `${capitalise(going(best))} leaves you better placed for where he may be.`;
  }

  /**
   * Adds up the luck of the search, predators, poachers and pits. Each is what happened less what was expected, so it
   * averages zero. With a trail it does not: Sugar is then harder to corner than the belief allows.
   */
  private luckOf(choice: Choice): () => number {
    const { tables, view } = this;
    const start = view.history.length;
    const outcomes = view.carrying ? undefined : this.tracker.outcomes(choice);
    const poacher = poacherCost(tables, view);
    const pitChance = choice.danger.pit + this.tracker.ground.pitChance(choice.to);
    return () => {
      const events = view.history.slice(start);
      const met = (type: PublicEvent['type']) => Number(events.some((event) => event.type === type));
      return (
        (outcomes ? searchLuck(outcomes, events) : 0) +
        (choice.danger.caught - Number(view.outcome?.ending === 'caught')) * tables.caughtCost +
        (choice.danger.poacher - met('stopped')) * poacher +
        (pitChance - met('pit')) * tables.restartCost
      );
    };
  }
}

/**
 * A step's loss is `tracker`'s estimate of the guesses that it adds to the game, danger included. In a battle, it is
 * the chance of winning that the action gives up, times the cost of losing Sugar.
 */
export const coach: Coach<Sugar> = {
  measure(options) {
    // The estimate is rougher in a larger jungle, and one guess matters less there.
    const mistake = Math.round(15 * Math.cbrt(cellCount(options) / 100)) / 10;
    return { lossUnit: 'guesses', mistake, blunder: 3 * mistake, luckUnit: 'guesses' };
  },
  follow: (options, view) => new SugarJudge(new JungleTables(options), view),
};
