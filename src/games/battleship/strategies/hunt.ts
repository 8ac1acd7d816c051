import type { Random } from '../../../core/game/random';
import { heatFromWeights, type Heat, type Searcher, type StartSearch } from '../../../core/game/strategy';
import { count } from '../../../core/text';
import { beliefOf } from '../belief';
import { smallestHidden, type Belief } from '../belief/belief';
import { shipNames } from '../rules/names';
import { UNNAMED, type Battleship, type BattleshipOptions } from '../rules/types';
import { Bag } from './bag';
import { lattice } from './lattice';

/** The cells to hunt among, given the length of the shortest ship that has not been hit. */
type Ground = (shortest: number) => readonly number[];

/** Probes at random until a hit, then works along that ship. */
class Hunter implements Searcher<Battleship> {
  private hunting: { cells: readonly number[]; bag: Bag } | undefined;

  constructor(
    private readonly belief: Belief,
    private readonly ground: Ground,
    private readonly random: Random,
  ) {}

  choose(): number {
    if (this.belief.update().hasLead()) return this.random.pick(this.belief.followUp().cells);
    const cells = this.huntingGround();
    if (this.hunting?.cells !== cells) this.hunting = { cells, bag: new Bag(cells, this.belief.closed) };
    return this.hunting.bag.draw(this.random);
  }

  heat(): Heat {
    const weights = new Uint8Array(this.belief.closed.length);
    for (const cell of this.choices()) weights[cell] = 1;
    return heatFromWeights(weights, this.belief.options.size);
  }

  explain(): string {
    const choices = this.choices().length;
    const { belief } = this;
    if (!belief.hasLead()) return `Hunting: drawn at random from ${count(choices, 'open cell')}.`;
    const { ship } = belief.followUp();
    const name = ship === UNNAMED ? 'a hit' : `the ${shipNames(belief.options.fleet)[ship]}`;
    return `Following ${name}: ${count(choices, 'cell')} could continue it.`;
  }

  private choices(): number[] {
    if (this.belief.update().hasLead()) return this.belief.followUp().cells;
    const { hidden, closed } = this.belief;
    return hidden.length > 0 ? this.huntingGround().filter((cell) => !closed[cell]) : [];
  }

  private huntingGround(): readonly number[] {
    return this.ground(smallestHidden(this.belief).length);
  }
}

function hunter(options: BattleshipOptions, ground: Ground): StartSearch<Battleship> {
  return (view, random) => new Hunter(beliefOf(options, view), ground, random);
}

export function hunt(options: BattleshipOptions): StartSearch<Battleship> {
  const everywhere = lattice(options.size, 1);
  return hunter(options, () => everywhere);
}

export function parity(options: BattleshipOptions): StartSearch<Battleship> {
  const lattices = new Map(options.fleet.map((length) => [length, lattice(options.size, length)]));
  return hunter(options, (shortest) => lattices.get(shortest)!);
}
