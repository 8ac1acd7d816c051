import { startMatch, type Match } from '../../core/game/match';
import { chanceOf } from '../../core/game/random';
import type { Rules } from '../../core/game/rules';
import { playOut, searcherFor, type StartSearch, type Strategy } from '../../core/game/strategy';
import { UnnamedBelief } from './belief/unnamed';
import { battleshipRules } from './rules';
import { cellsOf } from './rules/fleet';
import { InputParser } from './rules/input';
import { layoutsFitting } from './rules/located';
import { endsOf, rowAndColumn, shipNames } from './rules/names';
import { STANDARD } from './rules/options';
import type { Battleship, BattleshipOptions, BattleshipView, Layout, Placement } from './rules/types';
import { sweep } from './strategies/sweep';

type Coordinates = [row: number, column: number];

/** Each ship's cells, in the order of the fleet. */
export type ShipCells = readonly (readonly Readonly<Coordinates>[])[];

export interface SearchResult {
  cellsSearched: number;
  /** The cells probed, in order, each as `row * size + column`. */
  probes: readonly number[];
  /** Empty unless the search finished. */
  ships: { name: string; from: Coordinates; to: Coordinates }[];
}

/** The assignment's Strategy pattern: one search, whose strategy can be exchanged at any time. */
export class BattleshipSearch {
  private readonly rules: Rules<Battleship>;
  private readonly names: string[];
  private readonly parser: InputParser;
  private readonly prepared = new Map<Strategy<Battleship>, StartSearch<Battleship>>();
  private strategy: Strategy<Battleship> = sweep;

  constructor(
    private readonly options: BattleshipOptions = STANDARD,
    private readonly seed = '',
  ) {
    this.rules = battleshipRules(options);
    this.names = shipNames(options.fleet);
    this.parser = new InputParser(options);
  }

  setStrategy(strategy: Strategy<Battleship>): this {
    this.strategy = strategy;
    return this;
  }

  /** Takes each ship as its placement, or as its cells. Throws if they are not the fleet, legally laid. */
  search(ships: Layout | ShipCells, gameNumber = 1): SearchResult {
    const { strategy, prepared } = this;
    const start = prepared.get(strategy) ?? strategy.prepare(this.options);
    prepared.set(strategy, start);
    const match = this.begin(this.layoutOf(ships), gameNumber);
    playOut(match, searcherFor(match, strategy.name, start));
    return this.resultOf(match.view);
  }

  private layoutOf(ships: Layout | ShipCells): Layout {
    const { size, fleet } = this.options;
    const cellsIn = (ship: Placement | ShipCells[number], length = 0): ShipCells[number] =>
      'start' in ship ? cellsOf(ship, length).map((cell) => rowAndColumn(cell, size)) : ship;
    const cells = ships.map((ship, index) => cellsIn(ship, fleet[index]));
    const reading =
      cells.map(({ length }) => length).join() === fleet.join()
        ? this.parser.readLayout(cells.flat())
        : { problem: `expected ships of lengths ${fleet.join(', ')}` };
    if ('problem' in reading) throw new RangeError(`That is not a layout: ${reading.problem}.`);
    return reading.layout;
  }

  /** Unnamed hits can leave two ships that touch in doubt, and then this gives one way in which they may lie. */
  private layoutsFitting(view: BattleshipView): Layout[] {
    if (this.options.reports !== 'sunk') return layoutsFitting(this.options, view, 1);
    return [new UnnamedBelief(this.options, view).update().wrecks()];
  }

  /** A match for a searcher that cannot be called as a strategy, such as an outside bot. */
  begin(layout: Layout, gameNumber: number): Match<Battleship> {
    return startMatch(this.rules, chanceOf(this.seed, gameNumber), layout);
  }

  /** The ships are worked out from the answers alone, never copied from the layout. */
  resultOf(view: BattleshipView): SearchResult {
    const { size, fleet } = this.options;
    const [learned = []] = view.outcome?.won ? this.layoutsFitting(view) : [];
    const ships = learned.map((placement, ship) => {
      const [from, to] = endsOf(placement, fleet[ship]!);
      return { name: this.names[ship]!, from: rowAndColumn(from, size), to: rowAndColumn(to, size) };
    });
    return { cellsSearched: view.moves, probes: view.probes, ships };
  }
}
