import { landings } from '../belief/animal-steps';
import type { Ground } from '../belief/ground';
import { isObstacle, type JungleTables, type Step } from '../belief/jungle-tables';
import type { SugarView } from '../rules/types';

/** Looking a fourth turn ahead doubles the time, to save 0.04 guesses a game. */
const TURNS_AHEAD = 3;
/** Walking into a wall costs the guess, and often a way round. */
const WALL_COST = 2;
/**
 * The chance that a chasing predator steps onto a player beside it. Half of its steps are aimed, and the other half go
 * one of four ways at random.
 */
const POUNCE_CHANCE = 0.625;
/** Only the nearest few predators are considered. They matter most, and more would be slow. */
const MOST_PREDATORS = 3;

/** The guesses that the walk home is likely to take, for one turn of one game. */
export class Homeward {
  /** For each cell, the guesses from there to camp if there were no predators. */
  private readonly walk: ArrayLike<number>;
  private readonly predators: number[];
  private readonly known = new Map<number, number>();

  constructor(
    private readonly tables: JungleTables,
    private readonly view: Readonly<SugarView>,
    private readonly ground: Ground,
  ) {
    this.walk = tables.hasObstacles ? this.cheapestWalks() : tables.distancesFrom(view.camp);
    const distances = tables.distancesFrom(view.player);
    this.predators = view.predators
      .filter((cell) => distances[cell]! <= 2 * TURNS_AHEAD)
      .sort((a, b) => distances[a]! - distances[b]!)
      .slice(0, MOST_PREDATORS);
  }

  /**
   * The guesses to camp by way of this step, which is counted. Being caught on this very turn is left to
   * `dangersOfSteps`.
   */
  guessesVia({ to }: Step): number {
    if (this.view.pits.has(to)) return this.walk[this.view.player]!;
    const walk = this.walk[to]!;
    // Each predator's delay is worked out as if it were alone, and the delays are added up.
    const delayBy = (predator: number) => this.afterPredator(to, predator, TURNS_AHEAD, walk) - walk;
    return this.predators.reduce((sum, predator) => sum + delayBy(predator), this.entryCost(to) + walk);
  }

  private entryCost(cell: number): number {
    const { ground, tables } = this;
    return 1 + ground.wallChance(cell) * WALL_COST + ground.pitChance(cell) * tables.restartCost;
  }

  /**
   * The cheapest walk home from each cell. Ground known to be open hides no wall or pit, so a longer way can be
   * cheaper.
   */
  private cheapestWalks(): Float64Array {
    const { jungle } = this.tables;
    const walk = new Float64Array(jungle.cells).fill(Infinity);
    walk[this.view.camp] = 0;
    // A cell joins the queue again when a cheaper way to it turns up, which is seldom: most costs are near 1.
    const queue = new Set([this.view.camp]);
    for (const cell of queue) {
      queue.delete(cell);
      const guesses = walk[cell]! + this.entryCost(cell);
      for (const next of jungle.neighbours(cell)) {
        if (guesses >= walk[next]! || isObstacle(this.view, next)) continue;
        walk[next] = guesses;
        queue.add(next);
      }
    }
    return walk;
  }

  /** The guesses left when the player is on `player` and the predator is about to move. */
  private afterPredator(player: number, predator: number, turns: number, ifCaught: number): number {
    if (player === this.view.camp) return 0;
    if (player === predator) return ifCaught;
    let guesses = 0;
    for (const { cell, chance } of landings(this.tables.jungle, this.view, predator, player)) {
      guesses += chance * (cell === player ? ifCaught : this.bestPlay(player, cell, turns - 1));
    }
    return guesses;
  }

  /** The guesses left when the player is on `player` and about to move, by expectimax. */
  private bestPlay(player: number, predator: number, turns: number): number {
    const { jungle, caughtCost } = this.tables;
    if (jungle.distance(player, predator) > 2 * turns) return this.walk[player]!;
    const key = (turns * jungle.cells + player) * jungle.cells + predator;
    let best = this.known.get(key);
    if (best !== undefined) return best;
    best = Infinity;
    const bumpCost = jungle.distance(player, predator) === 1 ? POUNCE_CHANCE * caughtCost : 0;
    const unhindered = (to: number) => this.entryCost(to) + this.walk[to]!;
    const ways = [player, ...jungle.neighbours(player)].filter((to) => this.walk[to] !== Infinity);
    for (const to of ways.sort((a, b) => unhindered(a) - unhindered(b))) {
      if (unhindered(to) >= best) break;
      const guesses = this.afterPredator(to, predator, turns, this.walk[to]! + caughtCost);
      // A wall would leave the player where he is.
      const bump = to === player ? 0 : this.ground.wallChance(to) * bumpCost;
      best = Math.min(best, this.entryCost(to) + guesses + bump);
    }
    this.known.set(key, best);
    return best;
  }
}
