import type { Benchmark } from '../../../arena/benchmark';
import type { ManualSection } from '../../../core/display/narrator';
import type { Line, Picture } from '../../../core/display/picture';
import type { Presentation } from '../../../core/display/presentation';
import { describeOptions } from '../../../core/game/setup';
import { describeStrategy } from '../../../core/game/strategy';
import { Alarm } from '../../../core/host/clock';
import { grouped, printable } from '../../../core/text';
import { describeFault } from '../../../play/contender/fault';
import { describeCost } from '../../../stats/figures';
import { areaIn } from '../../shell/frame';
import type { Heading, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { drawLanes, FLASH_MS, type Sights } from './lanes';
import { layOutRace, layOutResults, type RaceLayout, type RaceNeeds } from './layout';
import { Lineup } from './lineup';
import { openGame } from './open-game';
import { drawCharts, drawMoves, drawRecord } from './panels';
import { drawPodium } from './podium';
import { Show } from './show';
import { Standings } from './standings';

/** A little under a thirtieth of a second, since timers run late. */
const FRAME_MS = 30;
/** After a longer hold-up, the show goes on from where it was. */
const LONGEST_FRAME_MS = 100;
const EXTREMES = ['best', 'worst'] as const;

const ABOUT = [
  'In the lanes, everyone searches the same board, move for move. You can see what is hidden, but they cannot. A purple glow is what a strategy believes, if it has a belief.',
  'Behind the show, all the games are played as fast as they can be. The bars are their means, each with its 95% interval, and nobody is called best until the lead is more than luck.',
];

export class WatchScreen implements Screen {
  private readonly presentation: Presentation;
  private readonly picture: Picture;
  private readonly lineup: Lineup;
  private readonly show: Show;
  private readonly standings: Standings;
  private readonly frame: Alarm;
  private readonly sights: Sights = { secrets: true, heat: true };
  private view: 'lanes' | 'one lane' | 'results' = 'lanes';
  private hasEnded = false;
  private isActive = false;
  private lastFrameAt = 0;

  constructor(
    private readonly shell: Shell,
    private readonly benchmark: Benchmark,
  ) {
    const { deals, contenders } = benchmark.plan;
    const { game, options } = deals.setup;
    this.presentation = game.present(options);
    this.picture = this.presentation.painter.picture(deals.start(deals.firstFrom(0).deal).view);
    this.lineup = new Lineup(contenders, game.champion);
    this.show = new Show(shell, benchmark, () => this.onShow, !shell.isAnimated);
    this.standings = new Standings(benchmark, shell.isAnimated);
    this.frame = new Alarm(shell.clock);
    for (const contender of contenders) {
      contender.onFault = (fault) =>
        shell.notify(describeFault(contender.name, { ...fault, stderr: [] }).join(''), 'bad');
    }
    shell.track(benchmark.run().then(() => this.refresh()));
  }

  heading(): Heading {
    const { show, benchmark } = this;
    const { setup, seed, source, span } = benchmark.plan.deals;
    const title = `${setup.game.title} · ${describeOptions(setup.game, setup.options)}`;
    const seeded = `seed ${printable(seed)}`;
    if (this.view === 'results') return [title, benchmark.isComplete ? 'results' : 'results so far', seeded];
    const speed = show.speed.value < 1 ? `1/${1 / show.speed.value} speed` : `${show.speed.value}× speed`;
    const pace = show.isPaused ? ['paused'] : show.speed.value === 1 ? [] : [speed];
    const { gameNumber } = show.race.deal;
    const total = source.kind !== 'exact' && gameNumber <= span ? ` of ${grouped(span)}` : '';
    return [title, ...pace, `game ${grouped(gameNumber)}${total}`, seeded];
  }

  manual(): ManualSection[] {
    const { contenders, deals } = this.benchmark.plan;
    return [
      { heading: 'The race', paragraphs: [...ABOUT, describeCost(deals.setup.game)] },
      {
        heading: 'Strategies',
        paragraphs: contenders.flatMap(({ strategy }) => (strategy ? describeStrategy(strategy) : [])),
      },
    ];
  }

  bindings(): Binding[] {
    const bindings = this.view === 'results' ? this.resultKeys() : this.showKeys();
    return bindings.map((binding) => ({ ...binding, run: () => (binding.run(), this.refresh()) }));
  }

  setActive(isActive: boolean): void {
    this.isActive = isActive;
    this.schedule();
  }

  resized(): void {
    this.refresh();
  }

  close(): void {
    this.frame.clear();
    this.shell.track(Promise.all([this.show.close(), this.benchmark.close()]));
  }

  draw(stage: Stage, area: Rect): void {
    const { layout, lineup, standings, show, onShow, shell } = this;
    const { chosen } = lineup;
    const { unit } = this.benchmark.plan.deals.setup.game;
    const onClick = (contender: number) => (this.choose(contender), this.refresh());
    const charts = { standings, unit, chosen, onShow, onClick };
    if (this.view === 'results') {
      const { field, panels } = layOutResults(area, this.needs);
      const entry = standings.figures.report.strategies[chosen]!;
      drawPodium(stage.canvas(field), standings, onClick);
      drawCharts(stage, panels, { ...charts, hasVerdict: false });
      return panels.log && drawRecord(stage, panels.log, entry, this.extremeLines());
    }
    const { log } = layout.panels;
    drawCharts(stage, layout.panels, { ...charts, hasVerdict: true });
    const panels = onShow.map((contender) => {
      const lane = show.race.lanes[contender]!;
      const finishedMs = shell.isAnimated
        ? shell.clock.now() - (show.finishes.get(lane) ?? -Infinity)
        : undefined;
      return {
        lane,
        contender,
        isChosen: contender === chosen,
        finishedMs,
        onClick: () => onClick(contender),
      };
    });
    drawLanes(stage, layout, panels, this.presentation.painter, this.sights);
    if (log) drawMoves(stage, log, show.race.lanes[chosen]!, this.presentation, show.isPaused);
  }

  private get needs(): RaceNeeds {
    const contenders = this.benchmark.plan.contenders.length;
    const { view, picture } = this;
    return {
      picture,
      contenders,
      lanes: view === 'one lane' ? 1 : contenders,
      isExplaining: view !== 'results' && this.show.isPaused,
    };
  }

  private get layout(): RaceLayout {
    const { size, theme } = this.shell;
    return layOutRace(areaIn(size, theme.isTouch), this.needs, theme);
  }

  private get onShow(): number[] {
    return this.lineup.onShow(this.layout.lanes.length);
  }

  private choose(contender: number): void {
    if (this.view === 'lanes') this.lineup.choose(contender, this.layout.lanes.length);
    else this.lineup.chosen = contender;
  }

  private chooseKeys(label: string, keys: readonly [string[], string[]], among: () => number[]): Binding[] {
    return ([-1, 1] as const).map((step, side) => ({
      keys: keys[side]!,
      label,
      run: () => this.choose(this.lineup.neighbour(among(), step)),
    }));
  }

  private showKeys(): Binding[] {
    const { show, sights, lineup, onShow } = this;
    const { order } = this.standings.figures;
    const waiting = order.filter((contender) => contender === lineup.chosen || !onShow.includes(contender));
    const canSwap = waiting.length > 1 && onShow.length > 1;
    const isEnlarged = this.view === 'one lane';
    const toggle = (key: keyof Sights) => () => (sights[key] = !sights[key]);
    return [
      {
        keys: ['space', 'p'],
        label: show.isPaused ? 'run' : 'pause',
        run: () => (show.isPaused = !show.isPaused),
      },
      { keys: ['.'], label: 'step', quiet: !show.isPaused, run: () => show.step() },
      ...show.speed.bindings().map((binding) => ({ ...binding, quiet: show.isPaused })),
      ...this.chooseKeys(
        canSwap ? 'lane' : 'choose',
        [
          ['left', 'h'],
          ['right', 'l'],
        ],
        () => (onShow.length > 1 ? onShow : order),
      ),
      ...this.chooseKeys(
        canSwap ? 'swap' : 'choose',
        [
          ['up', 'k'],
          ['down', 'j'],
        ],
        () => (canSwap ? waiting : order),
      ),
      { keys: ['tab'], label: 'results', run: () => (this.view = 'results') },
      {
        keys: ['z', 'enter'],
        label: 'zoom',
        run: () => (this.view = isEnlarged ? 'lanes' : 'one lane'),
      },
      { keys: ['n'], label: 'next game', run: () => show.next() },
      ...this.gameKeys(),
      { keys: ['e'], label: 'heat', run: toggle('heat') },
      { keys: ['x'], label: sights.secrets ? 'hide' : 'reveal', run: toggle('secrets') },
    ];
  }

  private resultKeys(): Binding[] {
    return [
      ...this.chooseKeys(
        'choose',
        [
          ['up', 'k', 'left'],
          ['down', 'j', 'right'],
        ],
        () => this.standings.figures.order,
      ),
      ...this.gameKeys(),
      { keys: ['tab', 'enter', 'space'], label: 'watch on', run: () => (this.view = 'lanes') },
    ];
  }

  private gameKeys(): Binding[] {
    const { benchmark, lineup } = this;
    const { extremes } = benchmark.scoreboard.tallies[lineup.chosen]!;
    return EXTREMES.map((extreme) => ({
      keys: [extreme.charAt(0)],
      label: `${extreme} game`,
      unavailable: extremes[extreme] ? undefined : 'No game has finished yet.',
      run: () => openGame(this.shell, benchmark, lineup.chosen, extreme),
    }));
  }

  private extremeLines(): Line[] {
    const { extremes } = this.benchmark.scoreboard.tallies[this.lineup.chosen]!;
    return EXTREMES.flatMap((extreme) => {
      const game = extremes[extreme];
      return game
        ? { text: `${extreme} game ${game.isWon ? grouped(game.cost) : 'lost'}`, tone: 'accent' }
        : [];
    });
  }

  /** After anything that may change who is on show, or what moves. */
  private refresh(): void {
    this.show.catchUp();
    this.schedule();
  }

  private get isMoving(): boolean {
    const { show, shell } = this;
    const isFlashing = show.lanes.some(
      (lane) => shell.clock.now() - (show.finishes.get(lane) ?? -Infinity) < FLASH_MS,
    );
    const isShowing = this.view !== 'results' && (!show.isPaused || (isFlashing && shell.isAnimated));
    return isShowing || !this.benchmark.isComplete || this.standings.isGliding;
  }

  private schedule(): void {
    if (!this.isActive || !this.isMoving) return this.frame.clear();
    if (this.frame.isSet) return;
    this.lastFrameAt = this.shell.clock.now();
    this.frame.set(FRAME_MS, () => this.nextFrame());
  }

  private nextFrame(): void {
    const ms = Math.min(LONGEST_FRAME_MS, this.shell.clock.now() - this.lastFrameAt);
    this.standings.glide(ms);
    const hasNewGame = this.view !== 'results' && this.show.pass(ms);
    if (hasNewGame && !this.hasEnded && this.benchmark.isComplete && this.show.hasShownEnough) {
      this.hasEnded = true;
      this.view = 'results';
    }
    // Before drawing, so that the time which that takes is part of the wait.
    this.schedule();
    this.shell.draw();
  }
}
