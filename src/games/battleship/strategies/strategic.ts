import { heatFromWeights } from '../../../core/strategy';
import type { Heat, Searcher, StartSearch } from '../../../core/strategy';
import type { Battleship, BattleshipOptions } from '../types';
import { Book } from './book';
import { Chart } from './chart';
import type { Answers } from './contacts';
import { Finisher } from './finisher';
import { Memory, Recall } from './memory';
import { describeProbe } from './reasons';
import { followRoute, usefulnessOnRoute } from './route';
import { survey } from './survey';
import { closeIn } from './targeting';

/** Hunts by the book where there is one and by survey elsewhere, and closes in on each ship that it hits. */
class Strategist implements Searcher<Battleship> {
  private readonly recall: Recall;
  private readonly finisher: Finisher;
  /** Drawn only when needed: most games follow positions that are remembered. */
  private chart: Chart | undefined;
  private firstHidden = 0;

  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
    private readonly book: Book | undefined,
    memory: Memory,
  ) {
    this.recall = new Recall(memory, view, () => this.plan());
    this.finisher = new Finisher(options, view);
  }

  choose(): number {
    const { hits } = this.view;
    while (this.firstHidden < hits.length && hits[this.firstHidden] !== 0) this.firstHidden++;
    return this.firstHidden < hits.length ? this.recall.nextProbe() : this.finisher.nextProbe();
  }

  heat(): Heat {
    return heatFromWeights(this.currentChart().chances(), this.options.size);
  }

  explain(move: number): string {
    const chart = this.currentChart();
    const hunting = this.book?.restOfOpening(this.view) ? 'Planned opening' : 'Hunting';
    return `${chart.targets.length > 0 ? 'Closing in' : hunting}: ${describeProbe(chart, move)}`;
  }

  /** While some ship is hidden: the next probe, and any that are already decided if it misses. */
  private plan(): readonly number[] {
    const opening = this.book?.restOfOpening(this.view);
    if (opening) return opening;
    const chart = this.currentChart();
    const route = this.book?.route(this.view);
    if (chart.targets.length > 0) {
      const usefulness = route ? usefulnessOnRoute(chart, route) : survey(chart).usefulness;
      return [closeIn(this.options, this.view, chart.targets, usefulness)];
    }
    const probes = route ? followRoute(chart, route) : [];
    return probes.length > 0 ? probes : [survey(chart).best];
  }

  private currentChart(): Chart {
    return (this.chart ??= new Chart(this.options, this.view)).update();
  }
}

export function strategic(options: BattleshipOptions): StartSearch<Battleship> {
  const book = Book.for(options);
  const memory = new Memory();
  return (view) => new Strategist(options, view, book, memory);
}
