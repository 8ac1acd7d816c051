import type { Benchmark } from '../../../arena/benchmark';
import { extremeGame } from '../../../arena/benchmark/extreme-game';
import type { ContestService } from '../../../arena/benchmark/service';
import { Efficiency } from '../../../arena/efficiency';
import type { Lane } from '../../../arena/race/lane';
import type { ManualSection } from '../../../core/display/narrator';
import type { Line, Picture } from '../../../core/display/picture';
import { moveName, type Presentation } from '../../../core/display/presentation';
import { describeOptions } from '../../../core/game/setup';
import { describeStrategy } from '../../../core/game/strategy';
import { Thread } from '../../../core/host/thread';
import { count, grouped, percent, printable } from '../../../core/text';
import { widthOf } from '../../../core/text/width';
import { describeFault } from '../../../play/contender/fault';
import type { Recording } from '../../../replay/recording';
import { describeComparison } from '../../../stats/figures';
import type { BenchmarkReport } from '../../../stats/report';
import type { Extreme } from '../../../stats/scoreboard';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import { progressScreen } from '../../shell/waiting';
import type { Binding } from '../../terminal/binding';
import { spansWidth, wrapLines } from '../../terminal/canvas';
import type { Input } from '../../terminal/input';
import { splitAcross, splitDown, type Rect } from '../../terminal/rect';
import { asideText, type Stage } from '../../terminal/stage';
import { seriesColour, type Theme } from '../../terminal/theme';
import { drawBoards, laneBoard, type BoardPanel } from '../../widgets/board/boards';
import { heatKey } from '../../widgets/board/legend';
import { drawBars } from '../../widgets/charts/bars';
import { drawTurns } from '../../widgets/text/turn-log';
import { drawCurves } from './curves';
import { RaceDriver } from './driver';
import { drawFigures } from './figures';
import { laneStanding } from './lanes';
import { layOutRace } from './layout';
import { numbered, standingsOf, type Standings } from './standings';

const ABOUT = [
  'Every contender searches the same board. The heat map is what each believes: the paler, the likelier. The boards show you what is hidden, but no contender sees it.',
  'The bars are the mean cost, so shorter is better: a win costs its moves, and any other game twice the most that it could have lasted. A ~ in the table marks those within noise of another. The curves are the share of all games won within so many moves, so higher is better. Keys 1 to 9 choose a contender.',
  'At the top speed the games are played on every core, and a table takes the place of the boards.',
];

export class WatchScreen implements Screen {
  private readonly presentation: Presentation;
  private readonly driver: RaceDriver;
  /** A board at its deal. Lanes are sized by this, so they hold still when a ship leaves the grid. */
  private readonly shape: Picture | undefined;
  private readonly show = { secrets: true, heat: true, table: false };
  private selected: number;
  /** The contenders as they are expected to finish, for choosing which to show before any game is over. */
  private readonly favourites: number[];

  constructor(
    private readonly shell: Shell,
    private readonly benchmark: Benchmark,
  ) {
    const { deals, contenders } = benchmark.plan;
    const { game, options } = deals.setup;
    this.presentation = game.present(options);
    this.driver = new RaceDriver(shell, benchmark, this.presentation.pace, !shell.isAnimated);
    const view = this.driver.race?.lanes[0]?.session.view;
    this.shape = view && this.presentation.painter.picture(view);
    // Whoever has entered a contender has come to watch that one.
    const chosen =
      contenders.find(({ strategy }) => !strategy) ?? contenders.find(({ name }) => name === game.champion);
    this.selected = chosen ? contenders.indexOf(chosen) : 0;
    const costs = Efficiency.ofPreset(deals.setup);
    const expectedCost = (index: number) =>
      costs?.find(({ name }) => name === contenders[index]!.name)?.cost ?? 0;
    this.favourites = [...contenders.keys()].sort((a, b) => expectedCost(a) - expectedCost(b));
    for (const contender of contenders) {
      contender.onFault = (fault) =>
        shell.notify(describeFault(contender.name, { ...fault, stderr: [] }).join(''), 'bad');
    }
  }

  heading(): [string, string] {
    const { benchmark, driver } = this;
    const { setup, span, source } = benchmark.plan.deals;
    const pace = benchmark.isComplete ? 'finished' : driver.isPaused ? 'paused' : driver.speed.label;
    const current = benchmark.counted + (driver.race && !driver.race.isOver ? 1 : 0);
    const progress =
      source.kind === 'exact'
        ? `${percent(current / span)} of all deals`
        : `game ${grouped(current)} of ${grouped(span)}`;
    return [`${setup.game.title} · ${describeOptions(setup.game, setup.options)}`, `${progress} · ${pace}`];
  }

  manual(): ManualSection[] {
    const strategies = this.benchmark.plan.contenders.flatMap(({ strategy }) => strategy ?? []);
    return [
      { heading: 'The race', paragraphs: ABOUT },
      { heading: 'Strategies', paragraphs: strategies.map(describeStrategy) },
    ];
  }

  bindings(): Binding[] {
    const { driver, show } = this;
    const unavailable = this.benchmark.isComplete ? 'Every game has been played.' : undefined;
    const noGame = this.benchmark.scoreboard.tallies[this.selected]!.extremes.best
      ? undefined
      : 'No game has finished yet.';
    const toggle = (key: keyof typeof show) => () => (show[key] = !show[key]);
    return [
      {
        keys: ['space', 'p'],
        label: driver.isPaused ? 'run' : 'pause',
        unavailable,
        run: () => driver.togglePause(),
      },
      { keys: ['.'], label: 'step', unavailable, run: () => driver.step() },
      ...driver.speed.bindings(() => driver.schedule()).map((binding) => ({ ...binding, unavailable })),
      {
        keys: ['left', 'up', 'h', 'k'],
        wheel: 'up',
        label: 'choose',
        run: () => this.selectNext(-1),
      },
      {
        keys: ['right', 'down', 'l', 'j'],
        wheel: 'down',
        label: 'choose',
        run: () => this.selectNext(1),
      },
      { keys: ['w'], label: 'worst', unavailable: noGame, run: () => this.openGame('worst') },
      { keys: ['b'], label: 'best', unavailable: noGame, run: () => this.openGame('best') },
      { keys: ['tab'], label: show.table ? 'boards' : 'table', run: toggle('table') },
      { keys: ['x'], label: show.secrets ? 'hide' : 'reveal', run: toggle('secrets') },
      { keys: ['e'], label: 'heat map', run: toggle('heat') },
    ];
  }

  intercept(input: Input): boolean {
    const number = input.kind === 'key' ? Number(input.key) : NaN;
    const isContender = number >= 1 && number <= this.benchmark.plan.contenders.length;
    if (isContender) this.select(number - 1);
    return isContender;
  }

  setActive(isActive: boolean): void {
    this.driver.setActive(isActive);
  }

  close(): void {
    this.driver.close();
  }

  draw(stage: Stage, area: Rect): void {
    const { race } = this.driver;
    const report = this.benchmark.report();
    const standings = this.standings(report, stage.theme);
    if (!race || this.show.table) {
      const [top, bottom] = splitDown(area, [Math.min(standings.bars.length + 4, area.height - 8), 0]);
      const [left, right] = splitAcross(bottom, [0, 0]);
      this.drawTable(stage, top, report);
      this.drawStandings(stage, left, standings);
      return this.drawCurves(stage, right, report);
    }

    const { lanes, bars, log, curves } = layOutRace(area, this.shape!, race.lanes.length, stage.theme);
    this.drawLanes(stage, lanes, race.lanes, standings);
    this.drawStandings(stage, bars, standings);
    this.drawMoves(stage, log, race.lanes[this.selected]!, race.deal.gameNumber);
    if (curves) this.drawCurves(stage, curves, report);
  }

  private standings(report: BenchmarkReport, theme: Theme): Standings {
    const { race, lastRanks } = this.driver;
    const unit = this.benchmark.plan.deals.setup.game.unit.many;
    const lanes = race?.lanes ?? [];
    return standingsOf(report, { lanes, lastRanks, selected: this.selected, unit }, theme);
  }

  /** Where not all fit, the leaders and the chosen one. Lanes keep the order of entry, so that they hold still. */
  private drawLanes(stage: Stage, rects: readonly Rect[], lanes: readonly Lane[], { bars }: Standings): void {
    const { unit } = this.benchmark.plan.deals.setup.game;
    const hasRanks = this.benchmark.scoreboard.tallies[0]!.costs.count > 0;
    const leaders = hasRanks ? bars.map(({ contender }) => contender) : this.favourites;
    const shown = [...new Set([this.selected, ...leaders])].slice(0, rects.length).sort((a, b) => a - b);
    const panels = shown.map((index, place): BoardPanel => {
      const [lane, rect] = [lanes[index]!, rects[place]!];
      const title = numbered(lane.contender.name, index);
      const { aside, style } = laneStanding(lane, lanes, unit);
      const fitsAbove = widthOf(title + asideText(aside)) + 6 <= rect.width;
      const caption = fitsAbove ? [] : [{ ...style, text: ` ${asideText(aside)} ` }];
      const view = {
        ...laneBoard(lane, this.presentation, this.show),
        caption: fitsAbove ? undefined : caption,
        needsTitle: true,
      };
      stage.canvas(rect).onClick({ ...rect, x: 0, y: 0 }, () => this.select(index));
      return {
        title,
        aside: fitsAbove ? aside : [],
        asideStyle: style,
        focused: index === this.selected,
        view,
      };
    });
    drawBoards(stage, rects, panels);
  }

  private drawMoves(stage: Stage, rect: Rect, lane: Lane, gameNumber: number): void {
    const { setup, seed } = this.benchmark.plan.deals;
    const aside = [`game ${gameNumber}`, `seed ${printable(seed)}`];
    const canvas = stage.panel(rect, { title: `Moves of ${lane.contender.name}`, aside });
    const next = this.driver.isPaused ? lane.thoughts.next : undefined;
    const why: Line[] = next
      ? [
          {
            text: `Next: ${moveName(this.presentation, setup.rules, next.move)}. ${next.reason ?? ''}`,
            tone: 'accent',
          },
        ]
      : [];
    const logHeight = canvas.height - wrapLines(why, canvas.width).length;
    drawTurns(canvas.at({ ...canvas.rect, height: logHeight }), lane.track, this.presentation);
    canvas.paragraphs(logHeight, why);
    if (this.show.heat && this.shape) {
      const key = heatKey(this.shape, stage.theme);
      stage.canvas(rect).spans(Math.max(1, rect.width - spansWidth(key) - 1), rect.height - 1, key);
    }
  }

  private drawTable(stage: Stage, rect: Rect, report: BenchmarkReport): void {
    const { name, games, versusBestCost } = report.strategies[this.selected]!;
    const aside = [count(games, 'game'), `seed ${printable(report.seed)}`];
    const canvas = stage.panel(rect, { title: 'Results', aside, focused: true });
    const [table, last] = splitDown(canvas.rect, [0, 1]);
    drawFigures(canvas.at(table), report, this.selected, (index) => this.select(index));
    const verdict = versusBestCost
      ? `${name} less ${report.best}, over ${count(games, 'deal')}: ${describeComparison(versusBestCost)}`
      : `The best so far is ${report.best ?? 'nobody'}.`;
    canvas.at(last).spans(2, 0, [{ text: verdict, tone: 'dim' }]);
  }

  private drawStandings(stage: Stage, rect: Rect, { title, aside, bars }: Standings): void {
    drawBars(stage, stage.panel(rect, { title, aside }), bars);
  }

  /** Until there is a curve to draw, the place says how each strategy thinks. */
  private drawCurves(stage: Stage, rect: Rect, { strategies }: BenchmarkReport): void {
    const { plan } = this.benchmark;
    if (strategies[0]!.games === 0) {
      const lines = plan.contenders.map(({ name, strategy }, index) => ({
        text: strategy ? describeStrategy(strategy) : `${name}: from outside gridseek`,
        colour: seriesColour(stage.theme, index),
      }));
      stage.panel(rect, { title: 'The contenders' }).paragraphs(0, lines);
      return;
    }
    const panel = {
      title: `% won, by ${plan.deals.setup.game.unit.many}`,
      aside: 'higher is better',
    };
    drawCurves(stage, stage.panel(rect, panel), strategies);
  }

  private select(index: number): void {
    this.selected = index;
  }

  /** Up or down the standings. */
  private selectNext(step: 1 | -1): void {
    const order = this.standings(this.benchmark.report(), this.shell.theme).bars.map(
      ({ contender }) => contender,
    );
    this.select(order.at((order.indexOf(this.selected) + step) % order.length) ?? this.selected);
  }

  private openGame(extreme: Extreme): void {
    const { shell } = this;
    const thread = new Thread<ContestService>(shell.threads);
    const title = `The ${extreme} game of ${this.benchmark.plan.contenders[this.selected]!.name}`;
    const show = (recording: Recording) => {
      shell.go({ screen: 'finished game', recording });
      shell.notify(`${title} so far: game ${grouped(recording.header.gameNumber)}.`);
    };
    shell.push({ ...progressScreen(title), close: () => thread.close() });
    shell.track(
      extremeGame(this.benchmark, thread, this.selected, extreme).then((task) => {
        shell.pop();
        shell.wait(title, task, show);
      }),
    );
  }
}
