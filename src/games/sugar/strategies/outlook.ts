import { warmthAt } from '../jungle';
import type { Warmth } from '../types';
import type { Atlas } from './atlas';
import { estimateGuesses, scentAt, stepsForScent } from './estimate';
import { UNREACHABLE } from './routes';

/** One thing that a turn of the search can tell the player. */
export interface Prospect {
  chance: number;
  /** The guesses likely to be left after it, the walk home included. */
  guesses: number;
}

export type Outlook = Record<Warmth | 'found', Prospect>;

/** Sums over the cells that would give one warmth, weighted by their probabilities. */
class Tally {
  private chance = 0;
  private roots = 0;
  private steps = 0;
  private adjacent = 0;
  private home = 0;
  private scent = 0;
  private scentedHome = 0;
  private column = 0;
  private row = 0;
  private level = 0;
  private realm = 0;
  private squares = 0;

  constructor(private readonly atlas: Atlas) {}

  add(cell: number, chance: number, steps: number, fromCamp: number): void {
    const scent = chance * scentAt(steps);
    this.chance += chance;
    this.roots += Math.sqrt(chance);
    this.steps += chance * steps;
    if (steps === 1) this.adjacent += chance;
    this.home += chance * fromCamp;
    this.scent += scent;
    this.scentedHome += scent * fromCamp;

    const { coordinates } = this.atlas;
    const column = coordinates[4 * cell]!;
    const row = coordinates[4 * cell + 1]!;
    const level = coordinates[4 * cell + 2]!;
    const realm = coordinates[4 * cell + 3]!;
    this.column += chance * column;
    this.row += chance * row;
    this.level += chance * level;
    this.realm += chance * realm;
    this.squares += chance * (column * column + row * row + level * level + realm * realm);
  }

  prospect(): Prospect {
    const { chance, scent } = this;
    if (scent === 0) return { chance, guesses: 0 };
    const centre = (this.column ** 2 + this.row ** 2 + this.level ** 2 + this.realm ** 2) / chance;
    const guesses = estimateGuesses(this.atlas.weights, {
      distance: this.steps / chance,
      nearDistance: stepsForScent(scent / chance),
      adjacent: this.adjacent / chance,
      area: this.roots ** 2 / chance,
      spread: Math.sqrt(Math.max(0, this.squares - centre) / chance),
      home: this.home / chance,
      nearHome: this.scentedHome / scent,
    });
    return { chance, guesses };
  }
}

/** For a turn that ends with the player on `player`, `routes` steps from each cell, and Sugar as forecast. */
export function outlookOf(
  atlas: Atlas,
  forecast: Readonly<Float64Array>,
  player: number,
  routes: ArrayLike<number>,
  camp: number,
): Outlook {
  const distances = atlas.distancesFrom(player);
  const fromCamp = atlas.distancesFrom(camp);
  const [hot, warm, cold] = [new Tally(atlas), new Tally(atlas), new Tally(atlas)];
  for (let cell = 0; cell < forecast.length; cell++) {
    const chance = forecast[cell]!;
    if (chance === 0 || cell === player || routes[cell]! >= UNREACHABLE) continue;
    const warmth = warmthAt(distances[cell]!);
    const tally = warmth === 'cold' ? cold : warmth === 'warm' ? warm : hot;
    tally.add(cell, chance, routes[cell]!, fromCamp[cell]!);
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
