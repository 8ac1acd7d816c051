import type { Jungle } from '../rules/jungle';

/** A belief about Sugar's cell in a few numbers, from where the player stands. Means go by probability. */
export interface Features {
  /** The mean steps to him. */
  distance: number;
  /** Like `distance`, but the nearer cells count for more: the steps at which `scentAt` equals its mean. */
  nearDistance: number;
  /** The chance that he is one step away. */
  adjacent: number;
  /** The effective number of cells that he may be on: n, where n cells are equally likely. */
  area: number;
  /** The standard deviation of his position. */
  spread: number;
  /** His mean distance from camp. */
  home: number;
  /** Like `home`, but weighted by scent. */
  nearHome: number;
}

export type Weights = Features & { base: number; rootOfArea: number };

/** The share of a cell's pull that is left one step farther from it. */
const FADING = 0.75;
const SCENTS = Float64Array.from({ length: 256 }, (_, steps) => FADING ** steps);

export const scentAt = (steps: number) => SCENTS[Math.min(steps, SCENTS.length - 1)]!;
export const stepsForScent = (scent: number) => Math.log(scent) / Math.log(FADING);

/** A least-squares fit to the guesses that were left in simulated searches of a 10x10 jungle. */
const SMALL_JUNGLE: Weights = {
  base: 5.32,
  distance: -0.98,
  nearDistance: 1.68,
  adjacent: -2.3,
  area: 0,
  rootOfArea: 0.73,
  spread: 0.55,
  home: 1.14,
  nearHome: -0.4,
};

/** With more room, the negative weights for distances above would keep the player circling in one spot. */
const LARGE_JUNGLE: Weights = {
  base: 5,
  distance: 0,
  nearDistance: 1.3,
  adjacent: -2.3,
  area: 0.06,
  rootOfArea: 0.3,
  spread: 0.55,
  home: 1,
  nearHome: 0,
};

/** From corner to corner, in the largest jungle that counts as small. */
const SMALL_WIDTH = 20;

export function weightsFor(jungle: Jungle): Weights {
  return jungle.distance(0, jungle.cells - 1) <= SMALL_WIDTH ? SMALL_JUNGLE : LARGE_JUNGLE;
}

/** The guesses likely to be left in the game, the walk home included. */
export function estimateGuesses(weights: Weights, features: Features): number {
  return (
    weights.base +
    weights.distance * features.distance +
    weights.nearDistance * features.nearDistance +
    weights.adjacent * features.adjacent +
    weights.area * features.area +
    weights.rootOfArea * Math.sqrt(features.area) +
    weights.spread * features.spread +
    weights.home * features.home +
    weights.nearHome * features.nearHome
  );
}
