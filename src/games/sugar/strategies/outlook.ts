import { warmthAt } from '../jungle';
import type { Warmth } from '../types';
import type { Atlas } from './atlas';
import { UNREACHABLE } from './routes';

export const WEIGHTS = {
  base: 5,
  distance: -1.35,
  nearness: 2.1,
  breadth: 0.72,
  area: 0,
  spread: 0.57,
  adjacent: -2.13,
  home: 1.25,
  nearHome: -0.5,
  fading: 0.75,
};

/** One thing that a turn of the search can tell the player. */
export interface Prospect {
  chance: number;
  /** The guesses likely to be left after it, the walk home included. */
  guesses: number;
}

export type Outlook = Record<Warmth | 'found', Prospect>;

/** Sums over the cells that would give one warmth, each weighted by its probability. */
class Tally {
  chance = 0;
  roots = 0;
  steps = 0;
  adjacent = 0;
  home = 0;
  scent = 0;
  scentedHome = 0;
  squares = 0;
  column = 0;
  row = 0;
  level = 0;
  realm = 0;

  prospect(): Prospect {
    const { chance } = this;
    if (this.scent === 0) return { chance, guesses: 0 };
    const centre = (this.column ** 2 + this.row ** 2 + this.level ** 2 + this.realm ** 2) / chance;
    const breadth = this.roots / Math.sqrt(chance);
    const guesses =
      WEIGHTS.base +
      WEIGHTS.distance * (this.steps / chance) +
      WEIGHTS.nearness * (Math.log(this.scent / chance) / Math.log(WEIGHTS.fading)) +
      WEIGHTS.breadth * breadth +
      WEIGHTS.area * breadth ** 2 +
      WEIGHTS.spread * Math.sqrt(Math.max(0, this.squares - centre) / chance) +
      WEIGHTS.adjacent * (this.adjacent / chance) +
      WEIGHTS.home * (this.home / chance) +
      WEIGHTS.nearHome * (this.scentedHome / this.scent);
    return { chance, guesses };
  }
}

export const FADED = Float64Array.from({ length: 256 }, (_, steps) => WEIGHTS.fading ** steps);

export function outlookOf(
  atlas: Atlas,
  forecast: Readonly<Float64Array>,
  player: number,
  routes: ArrayLike<number>,
  camp: number,
): Outlook {
  const { coordinates } = atlas;
  const distances = atlas.distancesFrom(player);
  const fromCamp = atlas.distancesFrom(camp);
  const [hot, warm, cold] = [new Tally(), new Tally(), new Tally()];
  for (let cell = 0; cell < forecast.length; cell++) {
    const chance = forecast[cell]!;
    const steps = routes[cell]!;
    if (chance === 0 || cell === player || steps >= UNREACHABLE) continue;
    const warmth = warmthAt(distances[cell]!);
    const tally = warmth === 'cold' ? cold : warmth === 'warm' ? warm : hot;
    const scent = chance * FADED[Math.min(steps, FADED.length - 1)]!;
    tally.chance += chance;
    tally.roots += Math.sqrt(chance);
    tally.steps += chance * steps;
    if (steps === 1) tally.adjacent += chance;
    tally.home += chance * fromCamp[cell]!;
    tally.scent += scent;
    tally.scentedHome += scent * fromCamp[cell]!;
    const column = coordinates[4 * cell]!;
    const row = coordinates[4 * cell + 1]!;
    const level = coordinates[4 * cell + 2]!;
    const realm = coordinates[4 * cell + 3]!;
    tally.column += chance * column;
    tally.row += chance * row;
    tally.level += chance * level;
    tally.realm += chance * realm;
    tally.squares += chance * (column * column + row * row + level * level + realm * realm);
  }
  return {
    found: { chance: forecast[player]!, guesses: fromCamp[player]! },
    hot: hot.prospect(),
    warm: warm.prospect(),
    cold: cold.prospect(),
  };
}

export function expectedGuesses({ found, hot, warm, cold }: Outlook): number {
  return [found, hot, warm, cold].reduce((sum, { chance, guesses }) => sum + chance * guesses, 0);
}
