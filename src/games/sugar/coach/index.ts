import type { Coach, Grade, Judge } from '../../../core/game/coach';
import type { Heat } from '../../../core/game/strategy';
import { leastBy } from '../../../core/numbers';
import { aPercent, capitalise, percent } from '../../../core/text';
import { JungleTables } from '../belief/jungle-tables';
import { cellCount } from '../rules/jungle';
import { isBattleAction, isButton } from '../rules/moves';
import { GUESSES_PER_CELL } from '../rules/points';
import type { Battle, BattleAction, Sugar, SugarMove, SugarView } from '../rules/types';
import { bestAction, winChance } from '../strategies/battle-odds';
import type { Choice } from '../strategies/explorer';
import { Tracker } from '../strategies/tracker';
import { calibrationOf, type Calibration } from './calibration';
import { faultOf } from './fault';
import { BAD_HABITS } from './habits';

/** The length of a search strays from its mean by about this share of it. */
const SPREAD = 0.25;

class SugarJudge implements Judge<Sugar> {
  private readonly tracker: Tracker;
  private readonly nightfall: number;

  constructor(
    private readonly tables: JungleTables,
    private readonly view: Readonly<SugarView>,
  ) {
    this.tracker = new Tracker(tables, view);
    this.nightfall = GUESSES_PER_CELL * tables.jungle.cells;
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
    const { battle, player, camp } = this.view;
    if (!battle) return this.calibration.pace * this.best.effort;
    return this.tables.jungle.distance(player, camp) + (1 - winChance(battle)) * this.tables.restartCost;
  }

  danger(): number {
    return this.dangerWith(this.view.battle ? 0 : this.best.danger.caught, 0);
  }

  grade(move: SugarMove): Grade<Sugar> | undefined {
    if (isButton(move)) return undefined;
    const { tables, view, tracker } = this;
    if (isBattleAction(move)) return this.gradeAction(view.battle!, move);
    const { best } = this;
    const choice = tracker.choices().find((other) => other.move === move)!;
    const merit = tracker.explain(move);
    if (choice === best) return { best: move, loss: 0, merit };
    // The tracker has its own price for being caught. The account's is what a lost game costs.
    const addedRisk = Math.max(0, choice.danger.caught - best.danger.caught);
    const detour =
      this.calibration.charge * Math.max(0, choice.cost - best.cost - addedRisk * tables.caughtCost);
    // The estimate looks only one turn ahead, and misses that waiting in camp makes no headway.
    const waste = move === 'wait' && view.player === view.camp ? 1 : detour;
    const danger = this.dangerWith(best.danger.caught + addedRisk, waste) - this.danger();
    return {
      best: best.move,
      loss: waste + danger,
      danger,
      merit,
      fault: faultOf({ tables, view, tracker, choice, best }),
    };
  }

  private get best(): Choice {
    return leastBy(this.tracker.choices(), ({ cost }) => cost);
  }

  /** The walk home is worked out in full, and needs no correction. */
  private get calibration(): Calibration {
    return this.view.carrying ? { pace: 1, charge: 1 } : calibrationOf(this.tables);
  }

  /** The danger of a chance of being caught now, and of night falling first once `waste` more guesses are needed. */
  private dangerWith(caught: number, waste: number): number {
    const { view, nightfall } = this;
    const left = this.movesLeft();
    const finish = view.moves + left + waste;
    const spread = view.carrying ? SPREAD : SPREAD * left;
    const benighted = 1 / (1 + Math.exp((nightfall + 0.5 - finish) / spread));
    return (1 - (1 - caught) * (1 - benighted)) * (2 * nightfall - finish);
  }

  private gradeAction(battle: Battle, action: BattleAction): Grade<Sugar> {
    const [best, chance] = [bestAction(battle), winChance(battle, action)];
    const flaw = `He looked ${battle.tell.join(' or ')}, so that left ${aPercent(chance)} chance of winning.`;
    const remedy = `${capitalise(best)} wins ${percent(winChance(battle))} of such battles.`;
    return {
      best,
      loss: (winChance(battle) - chance) * this.tables.restartCost,
      merit: this.tracker.explain(action),
      fault: action === best ? undefined : { habit: BAD_HABITS.moods, flaw, remedy },
    };
  }
}

/** Good play is `tracker`'s, and the estimate is its own. */
export const coach: Coach<Sugar> = {
  measure(options) {
    // The estimate is rougher in a larger jungle, and one guess matters less there.
    const mistake = Math.round(15 * Math.cbrt(cellCount(options) / 100)) / 10;
    return { slip: mistake / 5, mistake, blunder: 3 * mistake };
  },
  follow: (options, view) => new SugarJudge(new JungleTables(options), view),
};
