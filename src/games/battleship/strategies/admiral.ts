import type { Random } from '../../../core/game/random';
import { heatFromWeights, type Heat, type Searcher, type StartSearch } from '../../../core/game/strategy';
import { beliefOf } from '../belief';
import type { Belief } from '../belief/belief';
import { Habits } from '../belief/habits';
import { UNPROBED, type Battleship, type BattleshipOptions } from '../rules/types';
import { explainProbe } from './reasons';
import { surveyedProbe } from './survey';

/** How far chance may raise a cell's merit, so that no fleet beats it the same way twice. */
const JITTER = 0.02;
/** The first probes settle which lattice it keeps to, so they are left much more to chance. */
const OPENING = { probes: 2, jitter: 1.5 };

/** Surveys as `strategic` does, but leans toward where this fleet's habit seems to put ships. */
class Admiral implements Searcher<Battleship> {
  constructor(
    private readonly belief: Belief,
    private readonly habits: Habits,
    private readonly random: Random,
  ) {}

  choose(): number {
    const belief = this.belief.update();
    const lean = belief.hidden.length > 0 ? this.lean(this.habits.chances(belief).hidden) : undefined;
    return surveyedProbe(belief, lean);
  }

  heat(): Heat {
    const belief = this.belief.update();
    const { view, options } = belief;
    const { hidden, contacts } = this.habits.chances(belief);
    const chances = hidden.map((chance, cell) =>
      view.marks[cell] === UNPROBED ? chance + contacts[cell]! + belief.unnamedChance(cell) : 0,
    );
    return heatFromWeights(chances, options.size);
  }

  explain(move: number): string {
    return explainProbe(this.belief.update(), move);
  }

  /** For each cell, how much likelier a hidden ship is by the habits than by a uniform deal, with random jitter. */
  private lean(byHabits: Float64Array): Float64Array {
    const { hidden, view } = this.belief;
    const jitter = view.probes.length < OPENING.probes ? OPENING.jitter : JITTER;
    return byHabits.map((chance, cell) => {
      const uniform = hidden.reduce((sum, { coverage }) => sum + coverage.counts[cell]! / coverage.total, 0);
      return uniform > 0 ? (chance / uniform) * (1 + jitter * this.random.fraction()) : 0;
    });
  }
}

export function admiral(options: BattleshipOptions): StartSearch<Battleship> {
  const habits = new Habits(options);
  return (view, random) => new Admiral(beliefOf(options, view), habits, random);
}
