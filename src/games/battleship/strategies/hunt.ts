import type { Random } from '../../../core/random';
import { heatFromWeights } from '../../../core/strategy';
import type { Heat, Searcher, StartSearch } from '../../../core/strategy';
import { count } from '../../../core/text';
import { shipNames } from '../names';
import type { Battleship, BattleshipOptions } from '../types';
import { Bag } from './bag';
import { Chart } from './chart';
import { leadsOf } from './contacts';
import type { Contact } from './contacts';
import { lattice } from './lattice';

/** The cells to hunt among, given the length of the shortest ship that has not been hit. */
type Ground = (shortest: number) => readonly number[];

/** Probes at random until a hit, then works along that ship. */
class Hunter implements Searcher<Battleship> {
  private hunting: { cells: readonly number[]; bag: Bag } | undefined;

  constructor(
    private readonly chart: Chart,
    private readonly ground: Ground,
    private readonly random: Random,
  ) {}

  choose(): number {
    const [target] = this.chart.update().targets;
    if (target) return this.random.pick(this.nextAlong(target));
    const cells = this.huntingGround();
    if (this.hunting?.cells !== cells) this.hunting = { cells, bag: new Bag(cells, this.chart.closed) };
    return this.hunting.bag.draw(this.random);
  }

  heat(): Heat {
    const weights = new Uint8Array(this.chart.closed.length);
    for (const cell of this.choices()) weights[cell] = 1;
    return heatFromWeights(weights, this.chart.options.size);
  }

  explain(): string {
    const choices = this.choices().length;
    const [target] = this.chart.targets;
    if (!target) return `Hunting: drawn at random from ${count(choices, 'open cell')}.`;
    const name = shipNames(this.chart.options.fleet)[target.ship]!;
    return `Following the ${name}: ${count(choices, 'cell')} could continue it.`;
  }

  private choices(): number[] {
    const { targets, hidden, closed } = this.chart.update();
    if (targets[0]) return this.nextAlong(targets[0]);
    return hidden.length > 0 ? this.huntingGround().filter((cell) => !closed[cell]) : [];
  }

  private huntingGround(): readonly number[] {
    let shortest = Infinity;
    for (const { coverage } of this.chart.hidden) shortest = Math.min(shortest, coverage.length);
    return this.ground(shortest);
  }

  /** The cells worth probing that touch what is known of the ship. */
  private nextAlong(target: Contact): number[] {
    const { options, view } = this.chart;
    const { size } = options;
    const cells = leadsOf(options, view, target).map(({ cell }) => cell);
    const isKnown = (cell: number) => this.chart.share(target.ship, cell).count === target.placements.length;
    return cells.filter((cell) => [-size, -1, 1, size].some((step) => isKnown(cell + step)));
  }
}

function hunter(options: BattleshipOptions, ground: Ground): StartSearch<Battleship> {
  return (view, random) => new Hunter(new Chart(options, view), ground, random);
}

export function hunt(options: BattleshipOptions): StartSearch<Battleship> {
  const everywhere = lattice(options.size, 1);
  return hunter(options, () => everywhere);
}

export function parity(options: BattleshipOptions): StartSearch<Battleship> {
  const lattices = new Map(options.fleet.map((length) => [length, lattice(options.size, length)]));
  return hunter(options, (shortest) => lattices.get(shortest)!);
}
