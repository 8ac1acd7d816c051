import { heatFromWeights } from '../../../core/strategy';
import type { Heat, Searcher, Strategy } from '../../../core/strategy';
import type { Battleship, BattleshipOptions } from '../types';
import { Book } from './book';
import { Chart } from './chart';
import { contactsOf, isUnfinished } from './contacts';
import type { Answers, Contact } from './contacts';
import { Memory } from './memory';
import { describeProbe } from './reasons';
import { surveyBoard, surveyRoute } from './survey';
import type { Survey } from './survey';
import { closeIn } from './targeting';

/** The target with the fewest placements. Settling it may narrow the others for free. */
function nearestDone(targets: readonly Contact[]): Contact {
  return targets.reduce((best, next) => (next.placements.length < best.placements.length ? next : best));
}

class Strategist implements Searcher<Battleship> {
  private readonly recall: () => number;
  /** Drawn only when needed: most games follow positions that are remembered. */
  private chart: Chart | undefined;
  private firstHidden = 0;

  constructor(
    private readonly options: BattleshipOptions,
    private readonly view: Answers,
    private readonly book: Book | undefined,
    memory: Memory,
  ) {
    this.recall = memory.recall(view, () => this.hunt());
  }

  choose(): number {
    const { hits } = this.view;
    while (this.firstHidden < hits.length && hits[this.firstHidden] !== 0) this.firstHidden++;
    return this.firstHidden < hits.length ? this.recall() : this.finish();
  }

  heat(): Heat {
    return heatFromWeights(this.currentChart().chances(), this.options.size);
  }

  explain(move: number): string {
    const chart = this.currentChart();
    const isOpening = this.book?.nextProbe(this.view) !== undefined;
    const aim = chart.targets.length > 0 ? 'Closing in' : isOpening ? 'Planned opening' : 'Hunting';
    return `${aim}: ${describeProbe(chart, move)}`;
  }

  /** The next probe while some ship is hidden. */
  private hunt(): number {
    const fromBook = this.book?.nextProbe(this.view);
    if (fromBook !== undefined) return fromBook;
    const chart = this.currentChart();
    const { best, usefulness } = this.survey(chart);
    if (chart.targets.length === 0) return best;
    return closeIn(this.options, this.view, nearestDone(chart.targets), usefulness);
  }

  /** The next probe once every ship is hit. Such positions seldom recur, and are quick to work out. */
  private finish(): number {
    const { options, view } = this;
    const targets = contactsOf(options, view).filter((contact) => isUnfinished(options, view, contact));
    return closeIn(options, view, nearestDone(targets));
  }

  private survey(chart: Chart): Survey {
    const route = this.book?.route(this.view);
    if (!route) return surveyBoard(chart);
    const { coverage } = chart.hidden[0]!;
    const survey = surveyRoute(coverage, route);
    // The route's last probe is a certain hit, and there may be a more telling one.
    return coverage.counts[survey.best]! < coverage.total ? survey : surveyBoard(chart);
  }

  private currentChart(): Chart {
    return (this.chart ??= new Chart(this.options, this.view)).update();
  }
}

export const strategic: Strategy<Battleship> = {
  name: 'strategic',
  title: 'Strategic Search',
  summary: 'a planned lattice, with probes that do two jobs',
  deterministic: true,
  prepare(options) {
    const book = Book.for(options);
    const memory = new Memory();
    return (view) => new Strategist(options, view, book, memory);
  },
};
