import type { Benchmark } from '../../arena/benchmark';
import { describeFault } from '../../arena/bot';
import type { ContestService } from '../../arena/contest-service';
import { extremeGame } from '../../arena/extreme-game';
import type { Lane } from '../../arena/lane';
import type { Line, Picture } from '../../core/picture';
import type { ManualSection, Presentation } from '../../core/presentation';
import { describeOptions } from '../../core/setup';
import { describeStrategy } from '../../core/strategy';
import { count, grouped, percent, printable } from '../../core/text';
import { Thread } from '../../core/thread';
import type { Recording } from '../../replay/recording';
import { describeComparison } from '../../stats/figures';
import type { BenchmarkReport } from '../../stats/report';
import type { Extreme } from '../../stats/scoreboard';
import { progressScreen } from '../shell/progress';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import { wrapLines } from '../terminal/canvas';
import type { Input } from '../terminal/input';
import { clamp, splitAcross, splitDown } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { drawBars } from '../widgets/bars';
import { drawBoard } from '../widgets/board';
import { drawCurves } from '../widgets/curves';
import { costBars } from '../widgets/efficiency';
import { drawFigures } from '../widgets/figures';
import { drawLaneLog, laneBoard } from '../widgets/lane';
import { laneRects, laneStanding } from '../widgets/lanes';
import { relabelled } from '../widgets/turn-log';
import { RaceDriver } from './race-driver';

const ABOUT = [
  'Every contender searches the same board. The heat map is what each believes: the brighter, the likelier. The boards show you what is hidden, but no contender sees it.',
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

  constructor(
    private readonly shell: Shell,
    private readonly benchmark: Benchmark,
  ) {
    const { deals, bots, strategies } = benchmark.plan;
    const { game, options } = deals.setup;
    this.presentation = game.present(options);
    this.driver = new RaceDriver(shell, benchmark, this.presentation.pace, !shell.isAnimated);
    const view = this.driver.race?.lanes[0]?.session.view;
    this.shape = view && this.presentation.painter.picture(view);
    this.selected =
      bots.length > 0 ? strategies.length : Math.max(0, benchmark.names.indexOf(game.champion ?? ''));
    for (const bot of bots) {
      bot.onFault = (fault) =>
        shell.notify(describeFault(bot.name, { ...fault, stderr: [] }).join(''), 'bad');
    }
  }

  heading(): [string, string] {
    const { benchmark, driver } = this;
    const { setup, span, source } = benchmark.plan.deals;
    const pace = benchmark.isComplete ? 'finished' : driver.isPaused ? 'paused' : driver.speed.label;
    const current = benchmark.position + (driver.race && !driver.race.isOver ? 1 : 0);
    const progress =
      source.kind === 'exact'
        ? `${percent(current / span)} of all deals`
        : `game ${grouped(current)} of ${grouped(span)}`;
    return [`${setup.game.title} · ${describeOptions(setup.game, setup.options)}`, `${progress} · ${pace}`];
  }

  manual(): ManualSection[] {
    const { strategies } = this.benchmark.plan;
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
        run: () => this.select(this.selected - 1),
      },
      {
        keys: ['right', 'down', 'l', 'j'],
        wheel: 'down',
        label: 'choose',
        run: () => this.select(this.selected + 1),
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
    const isContender = number >= 1 && number <= this.benchmark.names.length;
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
    const contenders = report.strategies.length;
    if (!race || this.show.table) {
      const [top, bottom] = splitDown(area, [Math.min(contenders + 4, area.height - 8), 0]);
      this.drawTable(stage, top, report);
      return this.drawCharts(stage, splitAcross(bottom, [0, 0]), report);
    }
    const [left, right] = splitAcross(area, [0, clamp(Math.round(area.width * 0.3), 26, 56)]);
    const [boards, log] = splitDown(left, [0, clamp(Math.round(area.height * 0.2), 7, 12)]);
    this.drawLanes(stage, boards, race.lanes);
    this.drawMoves(stage, log, race.lanes[this.selected]!, race.deal.gameNumber);
    const barsHeight = area.height >= 36 ? 16 : Math.min(contenders + 2, area.height - 8);
    this.drawCharts(stage, splitDown(right, [barsHeight, 0]), report);
  }

  private drawLanes(stage: Stage, area: Rect, lanes: readonly Lane[]): void {
    const rects = laneRects(area, this.shape!, lanes.length, stage.theme.hasHalfBlocks);
    const first = Math.min(this.selected - (this.selected % rects.length), lanes.length - rects.length);
    rects.forEach((rect, offset) => {
      const index = first + offset;
      const lane = lanes[index]!;
      const panel = {
        title: `${index + 1} ${lane.name}`,
        aside: laneStanding(lane),
        focused: index === this.selected,
      };
      drawBoard(stage, rect, panel, laneBoard(lane, this.presentation, this.show));
      stage.canvas(rect).onClick({ ...rect, x: 0, y: 0 }, () => this.select(index));
    });
  }

  private drawMoves(stage: Stage, rect: Rect, lane: Lane, gameNumber: number): void {
    const { setup, seed } = this.benchmark.plan.deals;
    const aside = { text: `game ${gameNumber} · seed ${printable(seed)}` };
    const canvas = stage.panel(rect, { title: `Moves of ${lane.name}`, aside });
    const next = this.driver.isPaused ? lane.thoughts.next : undefined;
    const why: Line[] = next
      ? [
          {
            text: relabelled(
              this.presentation,
              `Next: ${setup.rules.writeMove(next.move)}. ${next.reason ?? ''}`,
            ),
            tone: 'accent',
          },
        ]
      : [];
    const logHeight = canvas.height - wrapLines(why, canvas.width).length;
    drawLaneLog(canvas.at({ ...canvas.rect, height: logHeight }), lane, this.presentation);
    canvas.paragraphs(logHeight, why);
  }

  private drawTable(stage: Stage, rect: Rect, report: BenchmarkReport): void {
    const { name, games, versusBestCost } = report.strategies[this.selected]!;
    const aside = { text: `${count(games, 'game')} · seed ${printable(report.seed)}` };
    const canvas = stage.panel(rect, { title: 'Results', aside, focused: true, padding: 0 });
    const [table, last] = splitDown(canvas.rect, [0, 1]);
    drawFigures(canvas.at(table), report, this.selected, (index) => this.select(index));
    const verdict = versusBestCost
      ? `${name} less ${report.best}, over ${count(games, 'deal')}: ${describeComparison(versusBestCost)}`
      : `The best so far is ${report.best ?? 'nobody'}.`;
    canvas.at(last).spans(2, 0, [{ text: verdict, tone: 'dim' }]);
  }

  private drawCharts(stage: Stage, [bars, curves]: readonly [Rect, Rect], report: BenchmarkReport): void {
    const { many } = this.benchmark.plan.deals.setup.game.unit;
    const numbered = costBars(report.strategies, stage.theme).map((bar) => ({
      ...bar,
      number: bar.contender + 1,
      isMarked: bar.contender === this.selected,
    }));
    drawBars(stage, stage.panel(bars, { title: 'Mean cost', aside: { text: many }, padding: 0 }), numbered);
    drawCurves(stage, stage.panel(curves, { title: `% won, by ${many}`, padding: 0 }), report.strategies);
  }

  private select(index: number): void {
    const { length } = this.benchmark.names;
    this.selected = (index + length) % length;
  }

  private openGame(extreme: Extreme): void {
    const { shell } = this;
    const thread = new Thread<ContestService>(shell.threads);
    const title = `The ${extreme} game of ${this.benchmark.names[this.selected]}`;
    const show = (recording: Recording) => {
      shell.go({ screen: 'finished game', recording });
      shell.notify(`${title} so far: game ${grouped(recording.header.gameNumber)}.`);
    };
    shell.push({ ...progressScreen(title, () => undefined), close: () => thread.close() });
    shell.track(
      extremeGame(this.benchmark, thread, this.selected, extreme).then((task) => {
        shell.pop();
        shell.wait(title, task, show);
      }),
    );
  }
}
