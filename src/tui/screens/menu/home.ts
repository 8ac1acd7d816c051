import { Efficiency } from '../../../arena/efficiency';
import { Demo } from '../../../arena/race/demo';
import type { ManualSection } from '../../../core/display/narrator';
import { Cancelled } from '../../../core/errors';
import type { Game } from '../../../core/game';
import { menuPreset, resolveOptions } from '../../../core/game/setup';
import { Alarm } from '../../../core/host/clock';
import { runInSlices } from '../../../core/host/task';
import { clamp } from '../../../core/numbers';
import { count } from '../../../core/text';
import { games } from '../../../games';
import { catchingUp } from '../../../play/progress/backlog';
import { today } from '../../../play/progress/daily';
import { ownMean } from '../../../play/progress/record';
import { backupOf } from '../../../store/backup';
import { readProgress } from '../../../store/progress';
import { Effects } from '../../art/effects';
import { drawLogo, logoRows } from '../../art/logo';
import { listBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import { layOut } from '../../terminal/layout';
import { isTall, splitDown, type Rect } from '../../terminal/rect';
import { MARGINS, type Stage } from '../../terminal/stage';
import { besideBoard, drawBoard } from '../../widgets/board';
import { demoBoard } from '../../widgets/board/boards';
import { drawBars, rowsForBars } from '../../widgets/charts/bars';
import { costCaption, meanBars } from '../../widgets/charts/efficiency';
import { drawTurns } from '../../widgets/text/turn-log';
import { menuOf, type MenuItem } from './items';
import { drawMenu } from './list';

const COLUMN = { narrowest: 36, widest: 72, isFirst: true };
const NARROWEST_MENU = 32;

const SLOWEST_BEAT_MS = 700;
const FASTEST_BEAT_MS = 400;
/** With nobody at the keys, the demonstration rests, and the program uses no CPU. */
const REST_AFTER_MS = 30_000;

export class HomeScreen implements Screen {
  private selected = 0;
  private demo: Demo;
  private menu: MenuItem[];
  private readonly demos = new Map<Game, Demo>();
  private readonly beat: Alarm;
  private readonly effects: Effects;
  private unattendedMs = 0;
  private isClosed = false;
  private means = new Map<Game, ReturnType<typeof ownMean>>();

  constructor(private readonly shell: Shell) {
    this.beat = new Alarm(shell.clock);
    this.effects = new Effects(shell);
    this.menu = [];
    this.refresh();
    this.demo = this.demoOf(games[0]!);
    shell.track(this.catchUp());
  }

  bindings(): Binding[] {
    const { files } = this.shell.host;
    const backUp = () => files!.download(`gridseek-backup-${today()}.jsonl`, backupOf(this.shell.folder));
    return [
      ...listBindings('choose', (rows) => this.select(this.selected + rows)),
      {
        keys: ['enter', 'space', 'right', 'l'],
        label: 'open',
        run: () => this.menu[this.selected]!.open(),
      },
      ...(files ? [{ keys: ['ctrl-s'], label: 'back up all', run: backUp }] : []),
    ];
  }

  manual(): ManualSection[] {
    const chart =
      'The chart shows what a game costs each strategy on average: shorter is better. A win costs its moves, and a loss twice the most that it could have lasted. ' +
      'One that does not always win has its win rate beneath, and a hatched bar if it mostly loses.';
    return [
      { heading: 'Games', paragraphs: games.map(({ title, tagline }) => `${title}: ${tagline}`) },
      {
        heading: 'This screen',
        paragraphs: [
          'The best strategy plays the chosen game. You see what is hidden, but it does not.',
          chart,
        ],
      },
    ];
  }

  intercept(): boolean {
    if (!this.beat.isSet && this.shell.isAnimated) this.awaitBeat();
    this.unattendedMs = 0;
    return false;
  }

  setActive(isActive: boolean): void {
    this.unattendedMs = 0;
    if (isActive) this.refresh();
    if (isActive && this.shell.isAnimated) this.awaitBeat();
    else this.beat.clear();
    this.effects.stop();
  }

  close(): void {
    this.isClosed = true;
  }

  draw(stage: Stage, area: Rect): void {
    const { lane, presentation, setup, game } = this.demo;
    const { theme } = stage;
    const { menu, selected } = this;
    const view = {
      ...demoBoard(this.demo),
      caption: [{ text: menu[selected]!.about, bold: true }],
      effect: this.effects.current,
      needsTitle: true,
    };
    const menuRows = menu.length * (theme.isTouch && isTall(area) ? 3 : 1);
    const { board, column } = besideBoard(view, area, theme, { ...COLUMN, rows: menuRows + 5 });
    const playing = `${lane.contender.name} is playing`;
    drawBoard(stage, board, { title: game.title, aside: playing }, view);

    const costs = Efficiency.ofPreset(setup);
    const bars = meanBars(costs ?? [], this.means.get(game), theme);
    const [logo, rest] = splitDown(column, [
      logoRows(column.width, column.height - menuRows - bars.length - 3),
      0,
    ]);
    const isWide = rest.width >= 2 * NARROWEST_MENU;
    const list = { name: 'menu', size: isWide ? 0 : menuRows } as const;
    const log = { name: 'log', size: 1, grows: true, priority: 1 } as const;
    const spare = rest.height - menuRows - bars.length - (isWide ? 3 : 8);
    const chart = {
      name: 'chart',
      size: rowsForBars(bars, rest.width - MARGINS, spare),
      least: 3,
      priority: 2,
    } as const;
    const boxes = layOut<'menu' | 'log' | 'chart'>(rest, {
      stack: isWide ? [{ across: [list, log], size: menuRows, grows: true }, chart] : [list, log, chart],
    });
    drawLogo(stage.canvas(logo));
    drawMenu(stage, stage.panel(boxes.menu!, { title: 'Menu', focused: true }), menu, selected, (index) =>
      this.open(index),
    );
    const moves = count(lane.session.view.moves, game.unit.one, game.unit.many);
    if (boxes.log)
      drawTurns(stage.panel(boxes.log, { title: 'Moves', aside: moves }), lane.track, presentation);
    const aside = costCaption({ costs, progress: undefined }, game.unit.many);
    if (boxes.chart) drawBars(stage, stage.panel(boxes.chart, { title: 'Efficiency', aside }), bars);
  }

  /** Games that an earlier release saved belong in the player's mean too. */
  private async catchUp(): Promise<void> {
    const { shell } = this;
    await shell.clock.pause();
    const stopIfClosed = () => {
      if (this.isClosed) throw new Cancelled();
    };
    stopIfClosed();
    this.refresh(await runInSlices(catchingUp(shell.folder, { grades: false }), shell.clock, stopIfClosed));
  }

  private refresh(progress = readProgress(this.shell.folder)): void {
    const label = this.menu[this.selected]?.label;
    this.means = new Map(
      games.map((game) => [
        game,
        ownMean(progress, { game, options: resolveOptions(game, menuPreset(game)) }),
      ]),
    );
    this.menu = menuOf(this.shell, progress);
    this.selected = Math.max(
      0,
      this.menu.findIndex((item) => item.label === label),
    );
  }

  private demoOf(game: Game): Demo {
    let demo = this.demos.get(game);
    if (!demo) {
      demo = new Demo(game, 'home');
      // A still one opens some seconds into the game, so that it has something to show.
      if (!this.shell.isAnimated) demo.advance(Math.round(1.6 * demo.presentation.pace));
      this.demos.set(game, demo);
    }
    return demo;
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, this.menu.length - 1);
    this.effects.stop();
    this.demo = this.demoOf(this.menu[this.selected]!.game ?? this.demo.game);
  }

  private open(index: number): void {
    this.select(index);
    this.menu[this.selected]!.open();
  }

  private awaitBeat(): void {
    const ms = clamp(1000 / this.demo.presentation.pace, FASTEST_BEAT_MS, SLOWEST_BEAT_MS);
    this.beat.set(ms, () => {
      this.demo.advance();
      if (this.demo.hasMoved) this.effects.play(this.demo.presentation, this.demo.lane.track);
      this.shell.redraw();
      this.unattendedMs += ms;
      if (this.unattendedMs < REST_AFTER_MS) this.awaitBeat();
    });
  }
}
