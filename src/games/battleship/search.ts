import { startMatch } from '../../core/match';
import type { Match } from '../../core/match';
import { chanceOf } from '../../core/random';
import type { Rules } from '../../core/rules';
import { playOut, searcherFor } from '../../core/strategy';
import type { StartSearch, Strategy } from '../../core/strategy';
import { battleshipRules } from './rules';
import { layoutsFitting } from './rules/located';
import { endsOf, rowAndColumn, shipNames } from './rules/names';
import { STANDARD } from './rules/options';
import type { Battleship, BattleshipOptions, BattleshipView, Layout } from './rules/types';
import { sweep } from './strategies/sweep';

type Coordinates = [row: number, column: number];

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
  private readonly prepared = new Map<Strategy<Battleship>, StartSearch<Battleship>>();
  private strategy: Strategy<Battleship> = sweep;

  constructor(
    private readonly options: BattleshipOptions = STANDARD,
    private readonly seed = '',
  ) {
    this.rules = battleshipRules(options);
    this.names = shipNames(options.fleet);
  }

  setStrategy(strategy: Strategy<Battleship>): this {
    this.strategy = strategy;
    return this;
  }

  search(layout: Layout, gameNumber = 1): SearchResult {
    const { strategy, prepared } = this;
    const start = prepared.get(strategy) ?? strategy.prepare(this.options);
    prepared.set(strategy, start);
    const match = this.begin(layout, gameNumber);
    playOut(match, searcherFor(match, strategy.name, start));
    return this.resultOf(match.view);
  }

  /** A match for a searcher that cannot be called as a strategy, such as an outside bot. */
  begin(layout: Layout, gameNumber: number): Match<Battleship> {
    return startMatch(this.rules, chanceOf(this.seed, gameNumber), layout);
  }

  /** The ships are worked out from the answers alone, never copied from the layout. */
  resultOf(view: BattleshipView): SearchResult {
    const { size, fleet } = this.options;
    const [learned = []] = view.outcome?.won ? layoutsFitting(this.options, view, 1) : [];
    const ships = learned.map((placement, ship) => {
      const [from, to] = endsOf(placement, fleet[ship]!);
      return { name: this.names[ship]!, from: rowAndColumn(from, size), to: rowAndColumn(to, size) };
    });
    return { cellsSearched: view.moves, probes: view.probes, ships };
  }
}
