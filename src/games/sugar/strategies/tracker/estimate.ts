import type { SugarOptions } from '../../rules/types';
import { evaluate, type Network } from './network';
import fitted from './weights.json';

/** Sums up the belief about Sugar in a few numbers, as seen from the player. Every mean is weighted by probability. */
export interface Features {
  /** The mean steps to him. */
  distance: number;
  /** Like `distance`, but the nearer cells count for more: the steps at which `scentAt` equals its mean. */
  nearDistance: number;
  /**
   * The steps along the axes to his centre, the mean of his coordinates. This is less than `distance` if he may be on
   * either side.
   */
  offset: number;
  /** The chances that he is one, two, three and four steps away. */
  adjacent: number;
  twoAway: number;
  threeAway: number;
  fourAway: number;
  /** The best chance of stepping onto him. */
  pounce: number;
  /** The chance that the steps to him are odd. While both keep moving, only then can the player step onto him. */
  odd: number;
  /** The effective number of cells that he may be on. If n cells are equally likely, it is n. */
  area: number;
  /** The chance that two cells drawn from the belief are the same. */
  focus: number;
  /** The standard deviation of his coordinates about his centre. */
  spread: number;
  /** His mean distance from camp. */
  home: number;
  /** Like `home`, but weighted by scent. */
  nearHome: number;
  /** The player's distance from camp. */
  playerHome: number;
  /** How far his centre is from the middle of the jungle, and how far the player is. */
  outlying: number;
  playerOutlying: number;
}

/** A cell's scent is how strongly it draws the player. It fades by this factor with each step of distance. */
const FADING = 0.75;
const SCENTS = Float64Array.from({ length: 256 }, (_, steps) => FADING ** steps);

export const scentAt = (steps: number) => SCENTS[Math.min(steps, SCENTS.length - 1)]!;
export const stepsForScent = (scent: number) => Math.log(scent) / Math.log(FADING);

/** These were picked by trial, not fitted. They draw the player toward Sugar in a jungle of any size. */
const TRIAL_WEIGHTS = {
  base: 5,
  nearDistance: 1.3,
  adjacent: -2.3,
  area: 0.06,
  rootOfArea: 0.3,
  spread: 0.55,
};

/** A formula for the guesses left. In a preset's kind of jungle a small neural network, the correction, refines it. */
export function roughGuesses({ nearDistance, adjacent, area, spread, home }: Features): number {
  return (
    TRIAL_WEIGHTS.base +
    TRIAL_WEIGHTS.nearDistance * nearDistance +
    TRIAL_WEIGHTS.adjacent * adjacent +
    TRIAL_WEIGHTS.area * area +
    TRIAL_WEIGHTS.rootOfArea * Math.sqrt(area) +
    TRIAL_WEIGHTS.spread * spread +
    home
  );
}

/**
 * The inputs of a correction. After any change here, refit them all with `node scripts/tracker-weights`. That takes
 * about three minutes, and needs a build before and after.
 */
export function inputsOf(features: Features): number[] {
  return [
    features.distance,
    features.nearDistance,
    features.offset,
    features.adjacent,
    features.twoAway,
    features.threeAway,
    features.fourAway,
    features.pounce,
    features.odd,
    Math.abs(features.odd - 0.5),
    Math.sqrt(features.area),
    Math.sqrt(features.focus),
    features.spread,
    features.home,
    features.nearHome,
    features.playerHome,
    features.outlying,
    features.playerOutlying,
  ];
}

/** Jungles of one kind have the same shape, and Sugar moves alike in them. */
export function kindOf({ size, dimensions, depth, trail, restless, diagonal }: SugarOptions): string {
  const shape = [size, size, ...new Array<number>(dimensions - 2).fill(depth)].join('x');
  return [shape, trail !== 0 && `trail ${trail}`, restless && 'restless', diagonal && 'diagonal']
    .filter(Boolean)
    .join(', ');
}

const CORRECTIONS: Partial<Record<string, Network>> = fitted;

/** A correction is only trusted in the kind of jungle that it was fitted to. */
export function correctionFor(options: SugarOptions): Network | undefined {
  return CORRECTIONS[kindOf(options)];
}

/** The guesses likely to be left in the game, the walk home included. */
export function estimateGuesses(features: Features, correction: Network | undefined): number {
  return roughGuesses(features) + (correction ? evaluate(correction, inputsOf(features)) : 0);
}
