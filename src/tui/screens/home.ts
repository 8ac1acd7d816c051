import { Demo } from '../../arena/demo';
import { Efficiency } from '../../arena/efficiency';
import { Alarm } from '../../core/clock';
import type { Game } from '../../core/game';
import type { ManualSection } from '../../core/presentation';
import { count } from '../../core/text';
import { games } from '../../games';
import { listBindings } from '../shell/keys';
import { menuOf } from '../shell/menu-items';
import type { MenuItem } from '../shell/menu-items';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import { clamp, splitAcross, splitDown } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { drawBars } from '../widgets/bars';
import { drawBoard } from '../widgets/board';
import { costBars, costCaption } from '../widgets/efficiency';
import { drawLaneLog, laneBoard } from '../widgets/lane';
import { drawMenu } from '../widgets/menu';

const SLOWEST_BEAT_MS = 500;
const FASTEST_BEAT_MS = 250;
/** With nobody at the keys, the demonstration rests, and the program uses no CPU. */
const REST_AFTER_MS = 30_000;

export class HomeScreen implements Screen {
  private selected = 0;
  private demo: Demo;
  private readonly menu: MenuItem[];
  private readonly demos = new Map<Game, Demo>();
  private readonly beat: Alarm;
  private unattendedMs = 0;

  constructor(private readonly shell: Shell) {
    this.beat = new Alarm(shell.clock);
    this.menu = menuOf(shell);
    this.demo = this.demoOf(games[0]!);
  }

  heading(): [string] {
    return [this.menu[this.selected]!.about];
  }

  bindings(): Binding[] {
    return [
      ...listBindings('choose', (rows) => this.select(this.selected + rows)),
      {
        keys: ['enter', 'space', 'right', 'l'],
        label: 'open',
        run: () => this.menu[this.selected]!.open(),
      },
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
        paragraphs: ['The best strategy plays the chosen game over its heat map.', chart],
      },
    ];
  }

  intercept(): boolean {
    if (!this.beat.isSet) this.setActive(true);
    this.unattendedMs = 0;
    return false;
  }

  setActive(isActive: boolean): void {
    this.unattendedMs = 0;
    if (isActive && this.shell.isAnimated) this.awaitBeat();
    else this.beat.clear();
  }

  draw(stage: Stage, area: Rect): void {
    const { lane, presentation, setup, game } = this.demo;
    const [left, right] = splitAcross(area, [clamp(Math.round(area.width * 0.34), 32, 56), 0]);
    const isTall = area.height >= 34;
    const [menu, chart, leftLog] = splitDown(
      left,
      isTall ? [this.menu.length + 2, 0, 0] : [this.menu.length + 2, 0],
    );
    const [grid, rightLog] = splitDown(right, isTall ? [0] : [0, 5]);

    const items = this.menu.map(({ label }) => label);
    drawMenu(stage, menu, {
      items,
      selected: this.selected,
      focused: true,
      onClick: (index) => this.open(index),
    });

    const title = { title: game.title, aside: { text: `${lane.name} is playing` } };
    const legend = isTall ? presentation.painter.legend(true) : [];
    drawBoard(stage, grid, title, {
      ...laneBoard(lane, presentation, { secrets: true, heat: true }),
      legend,
    });

    const moves = count(lane.session.view.moves, game.unit.one, game.unit.many);
    drawLaneLog(
      stage.panel((leftLog ?? rightLog)!, { title: 'Moves', aside: { text: moves } }),
      lane,
      presentation,
    );

    const costs = Efficiency.ofPreset(setup);
    const bars = stage.panel(chart, {
      title: 'Efficiency',
      aside: costCaption({ costs, progress: undefined }, game.unit.many),
      padding: 0,
    });
    drawBars(stage, bars, costBars(costs ?? [], stage.theme));
  }

  private demoOf(game: Game): Demo {
    let demo = this.demos.get(game);
    if (!demo) {
      demo = new Demo(game, 'home');
      // It opens a second into the game, so that even a still one has something to show.
      demo.advance(demo.presentation.pace);
      this.demos.set(game, demo);
    }
    return demo;
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, this.menu.length - 1);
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
      this.shell.redraw();
      this.unattendedMs += ms;
      if (this.unattendedMs < REST_AFTER_MS) this.awaitBeat();
    });
  }
}
