import type { Random } from '../../../core/random';
import { heatFromWeights, type Heat, type Searcher, type StartSearch } from '../../../core/strategy';
import { count } from '../../../core/text';
import { beliefOf, type AnyBelief } from '../belief';
import { smallestHidden } from '../belief/belief';
import { leadsOf } from '../belief/contacts';
import { UnnamedBelief } from '../belief/unnamed';
import { shipNames } from '../rules/names';
import type { Battleship, BattleshipOptions } from '../rules/types';
import { Bag } from './bag';
import { lattice } from './lattice';
import { cellsAlong, hasLead } from './unnamed';

/** The cells to hunt among, given the length of the shortest ship that has not been hit. */
type Ground = (shortest: number) => readonly number[];

/** Probes at random until a hit, then works along that ship. */
class Hunter implements Searcher<Battleship> {
  private hunting: { cells: readonly number[]; bag: Bag } | undefined;

  constructor(
    private readonly belief: AnyBelief,
    private readonly ground: Ground,
    private readonly random: Random,
  ) {}

  choose(): number {
    const along = this.cellsAlongHit();
    if (along) return this.random.pick(along);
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
    if (!this.cellsAlongHit()) return `Hunting: drawn at random from ${count(choices, 'open cell')}.`;
    const name =
      belief instanceof UnnamedBelief
        ? 'a hit'
        : `the ${shipNames(belief.options.fleet)[belief.targets[0]!.ship]}`;
    return `Following ${name}: ${count(choices, 'cell')} could continue it.`;
  }

  private choices(): number[] {
    const along = this.cellsAlongHit();
    if (along) return along;
    const { hidden, closed } = this.belief;
    return hidden.length > 0 ? this.huntingGround().filter((cell) => !closed[cell]) : [];
  }

  private huntingGround(): readonly number[] {
    return this.ground(smallestHidden(this.belief).length);
  }

  /** The cells worth probing that touch what is known of a ship. Undefined if there is none to follow. */
  private cellsAlongHit(): number[] | undefined {
    const belief = this.belief.update();
    if (belief instanceof UnnamedBelief) return hasLead(belief) ? cellsAlong(belief) : undefined;
    const {
      options,
      view,
      targets: [target],
    } = belief;
    if (!target) return undefined;
    const { size } = options;
    const cells = leadsOf(options, view, target).map(({ cell }) => cell);
    const isKnown = (cell: number) => belief.share(target.ship, cell).count === target.placements.length;
    return cells.filter((cell) => [-size, -1, 1, size].some((step) => isKnown(cell + step)));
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
