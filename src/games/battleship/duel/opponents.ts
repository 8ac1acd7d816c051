import { rosterOf } from '../../../core/game/lineup';
import type { Chance } from '../../../core/game/random';
import { copyCollections } from '../../../core/game/rules';
import { heatFromWeights, type Heat, type Searcher, type StartSearch } from '../../../core/game/strategy';
import { pickByName } from '../../../core/text';
import { beliefOf } from '../belief';
import { Dealer } from '../rules/fleet';
import { rowAndColumn } from '../rules/names';
import type { Battleship, BattleshipView, Layout } from '../rules/types';
import { extraStrategies, strategies } from '../strategies';
import { hideFleet } from '../strategies/hiding';
import { chooseVolley } from './salvo';
import type { DuelOptions, DuelView } from './types';

/** From the easiest to the hardest, each with how it thinks. */
export const LADDER = [
  { name: 'random', thinking: 'fires anywhere' },
  { name: 'hunt', thinking: 'follows up a hit' },
  { name: 'parity', thinking: 'hunts on a lattice that every ship crosses' },
  { name: 'density', thinking: 'fires where ships fit in most ways' },
  { name: 'admiral', thinking: 'learns your habits, and hides well' },
];

const rungOf = (name: string) => LADDER.findIndex((rung) => rung.name === name) + 1 || LADDER.length + 1;

/** Every strategy, the ladder's first. */
export const OPPONENTS = rosterOf({ strategies, extraStrategies }).sort(
  (a, b) => rungOf(a.name) - rungOf(b.name),
);

export const rungAbove = (name: string): string | undefined => LADDER[rungOf(name)]?.name;

/** An opponent's fleet is the one that the seed deals in a solo game, unless it knows how to hide. */
export function fleetOf(options: DuelOptions, chance: Chance): Layout {
  const hides = options.opponent === 'strategy' && options.against === 'admiral';
  return hides ? hideFleet(options, chance('deal')) : new Dealer(options).deal(chance('deal'));
}

/** For each cell, where it goes under one of the square's eight turns and mirrors. */
function symmetry(size: number, which: number): number[] {
  const flip = (value: number, bit: number) => (which & bit ? size - 1 - value : value);
  return Array.from({ length: size * size }, (_, cell) => {
    const [row, column] = rowAndColumn(cell, size);
    return which & 4 ? flip(column, 1) * size + flip(row, 2) : flip(row, 1) * size + flip(column, 2);
  });
}

/**
 * A strategy as an opponent. It starts afresh for each shot, from the seed and the answers alone, so a resumed duel
 * goes on as it would have. It sees the board turned or mirrored, so that its order cannot be learnt.
 */
export class Gunner {
  private readonly start: StartSearch<Battleship>;
  private readonly turned: number[];

  /** Throws a UsageError if there is no such strategy. */
  constructor(
    private readonly options: DuelOptions,
    private readonly chance: Chance,
  ) {
    this.start = pickByName('opponent', options.against, OPPONENTS).prepare(options);
    this.turned = symmetry(options.size, chance('symmetry').below(8));
  }

  aim(search: BattleshipView): number {
    return this.turned.indexOf(this.searcherAt(search).choose() as number);
  }

  volley(search: BattleshipView, shots: number): number[] {
    return chooseVolley(this.options, search, shots, (view) => this.aim(view));
  }

  /** What it believes about the fleet. */
  heat(search: BattleshipView): Heat | undefined {
    const { size } = this.options;
    const heat = this.searcherAt(search).heat?.();
    const levelOf = (cell: number) => heat!(cell % size, Math.floor(cell / size), 0);
    return heat && heatFromWeights(this.turned.map(levelOf), size);
  }

  private searcherAt(search: BattleshipView): Searcher<Battleship> {
    const { turned } = this;
    const marks = new Int8Array(search.marks.length);
    for (const cell of search.probes) marks[turned[cell]!] = search.marks[cell]!;
    const sunkAt = search.sunkAt.map((cell) => turned[cell] ?? cell);
    const view = {
      ...copyCollections(search),
      marks,
      sunkAt,
      probes: search.probes.map((cell) => turned[cell]!),
    };
    return this.start(view, this.chance('opponent', search.moves));
  }
}

/** A strategy is asked again. What a bot or a friend thought is not known, so it is what their answers allowed. */
export function opponentsBelief(options: DuelOptions, chance: Chance) {
  const gunner = options.opponent === 'strategy' ? new Gunner(options, chance) : undefined;
  const heatOf = (search: BattleshipView) =>
    gunner
      ? gunner.heat(search)
      : heatFromWeights(beliefOf(options, search).update().shownChances(), options.size);
  let last: { shots: number; heat: Heat | undefined } | undefined;
  const heatAt = ({ searches: [, search], outcome }: DuelView) => {
    if (outcome) return undefined;
    if (last?.shots !== search.moves) last = { shots: search.moves, heat: heatOf(search) };
    return last.heat;
  };
  return { heatAt };
}
