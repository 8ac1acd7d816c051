import { landings, type Landing } from '../belief/animal-steps';
import type { Ground } from '../belief/ground';
import { isObstacle, type JungleTables } from '../belief/jungle-tables';
import type { SugarView } from '../rules/types';

/** The turns to look ahead, after the current one. Looking at a third makes a game three times as slow. */
const TURNS_AHEAD = 2;

/**
 * The safest way to flee the two nearest predators with Sugar, for one turn of one game. They are played out
 * together, since each may close the way that would have escaped the other.
 */
export class Flight {
  private readonly pursuers: number[];
  private readonly knownRisks = new Map<string, number>();
  private readonly knownLandings = new Map<number, Landing[]>();

  constructor(
    private readonly tables: JungleTables,
    private readonly view: Readonly<SugarView>,
    private readonly ground: Ground,
  ) {
    const distances = tables.distancesFrom(view.player);
    this.pursuers = view.predators.toSorted((a, b) => distances[a]! - distances[b]!).slice(0, 2);
  }

  /** The chance of living through this turn on `cell`, only to be caught in the next few. */
  riskAfter(cell: number): number {
    return this.afterPursuers(cell, this.view.player, this.pursuers, TURNS_AHEAD);
  }

  /**
   * The risk of being caught when the pursuers are about to move, and `turns` more turns follow. The player has just
   * left `behind`, so that cell is known to be open.
   */
  private afterPursuers(player: number, behind: number, pursuers: number[], turns: number): number {
    if (player === this.view.camp) return 0;
    // A catch on the current turn is counted elsewhere.
    const ifCaught = turns === TURNS_AHEAD ? 0 : 1;
    if (pursuers.includes(player)) return ifCaught;
    const distances = this.tables.distancesFrom(player);
    const near = pursuers.filter((cell) => distances[cell]! <= 2 * turns + 1);

    const riskFrom = (index: number, landed: number[]): number => {
      if (index === near.length) return this.safestPlay(player, behind, landed, turns);
      let risk = 0;
      for (const { cell, chance } of this.landingsOf(near[index]!, player)) {
        const inReach = distances[cell]! <= 2 * turns ? [...landed, cell] : landed;
        risk += chance * (cell === player ? ifCaught : riskFrom(index + 1, inReach));
      }
      return risk;
    };
    return riskFrom(0, []);
  }

  /** The risk of being caught when the player is about to move, and takes the safest step. */
  private safestPlay(player: number, behind: number, pursuers: number[], turns: number): number {
    if (pursuers.length === 0) return 0;
    const key = `${turns} ${player} ${behind} ${pursuers.join()}`;
    let least = this.knownRisks.get(key);
    if (least !== undefined) return least;
    const riskOn = (cell: number) => this.afterPursuers(cell, player, pursuers, turns - 1);
    const staying = (least = riskOn(player));
    for (const to of this.tables.jungle.neighbours(player)) {
      const wall = to === behind ? 0 : this.ground.wallChance(to);
      if (isObstacle(this.view, to) || wall * staying >= least) continue;
      least = Math.min(least, wall * staying + (1 - wall) * riskOn(to));
    }
    this.knownRisks.set(key, least);
    return least;
  }

  private landingsOf(from: number, player: number): Landing[] {
    const { jungle } = this.tables;
    const key = from * jungle.cells + player;
    if (!this.knownLandings.has(key)) this.knownLandings.set(key, landings(jungle, this.view, from, player));
    return this.knownLandings.get(key)!;
  }
}
