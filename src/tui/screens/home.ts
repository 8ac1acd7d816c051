import type { Game } from '../../core/game';
import type { ManualSection } from '../../core/presentation';
import { count } from '../../core/text';
import { games } from '../../games';
import type { App } from '../app';
import { Demo } from '../demo';
import { listBindings } from '../keys';
import { MENU } from '../menu-items';
import { clamp, splitAcross, splitDown } from '../rect';
import type { Rect } from '../rect';
import type { Binding, Screen } from '../screen';
import type { Stage } from '../stage';
import { Alarm } from '../timers';
import { drawBars } from '../widgets/bars';
import { drawBoard } from '../widgets/board';
import { meanBars, meansCaption } from '../widgets/efficiency';
import { drawLaneLog, laneBoard } from '../widgets/lane';
import { drawMenu } from '../widgets/menu';

const SLOWEST_BEAT_MS = 500;
const FASTEST_BEAT_MS = 250;
/** With nobody at the keys, the demonstration rests, and the program uses no CPU. */
const REST_AFTER_MS = 30_000;

export class HomeScreen implements Screen {
  private selected = 0;
  private game: Game = games[0]!;
  private readonly demos = new Map<Game, Demo>();
  private readonly beat: Alarm;
  private unattendedMs = 0;

  constructor(private readonly app: App) {
    this.beat = new Alarm(app.options.timers);
  }

  heading(): [string] {
    return [MENU[this.selected]!.about];
  }

  bindings(): Binding[] {
    return [
      ...listBindings('choose', (rows) => this.select(this.selected + rows)),
      {
        keys: ['enter', 'space', 'right', 'l'],
        label: 'open',
        run: () => MENU[this.selected]!.open(this.app),
      },
    ];
  }

  manual(): ManualSection[] {
    const chart =
      'The chart shows the mean moves that each strategy takes to win: shorter is better. ' +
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
    if (isActive && this.app.options.animation) this.awaitBeat();
    else this.beat.clear();
  }

  draw(stage: Stage, area: Rect): void {
    const { lane, presentation, setup } = this.demo;
    const [left, right] = splitAcross(area, [clamp(Math.round(area.width * 0.34), 32, 56), 0]);
    const isTall = area.height >= 34;
    const [menu, chart, leftLog] = splitDown(left, isTall ? [MENU.length + 2, 0, 0] : [MENU.length + 2, 0]);
    const [grid, rightLog] = splitDown(right, isTall ? [0] : [0, 5]);

    const items = MENU.map(({ label }) => label);
    drawMenu(stage, menu, {
      items,
      selected: this.selected,
      focused: true,
      onClick: (index) => this.open(index),
    });

    const title = { title: this.game.title, aside: { text: `${lane.name} is playing` } };
    const legend = isTall ? presentation.painter.legend(true) : [];
    drawBoard(stage, grid, title, {
      ...laneBoard(lane, presentation, { secrets: true, heat: true }),
      legend,
    });

    const moves = count(lane.match.view.moves, this.game.unit.one, this.game.unit.many);
    drawLaneLog(
      stage.panel((leftLog ?? rightLog)!, { title: 'Moves', aside: { text: moves } }),
      lane,
      presentation,
    );

    const report = this.app.samples.means(setup);
    const bars = stage.panel(chart, {
      title: 'Efficiency',
      aside: meansCaption(this.game.unit.many, report),
      padding: 0,
    });
    if (report) drawBars(stage, bars, meanBars(report, stage.theme));
  }

  private get demo(): Demo {
    let demo = this.demos.get(this.game);
    if (!demo) {
      demo = new Demo(this.game, 'home');
      // It opens a second into the game, so that even a still one has something to show.
      for (let beat = 0; beat < demo.presentation.pace; beat++) demo.beat();
      this.demos.set(this.game, demo);
    }
    return demo;
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, MENU.length - 1);
    this.game = MENU[this.selected]!.game ?? this.game;
  }

  private open(index: number): void {
    this.select(index);
    MENU[this.selected]!.open(this.app);
  }

  private awaitBeat(): void {
    const ms = clamp(1000 / this.demo.presentation.pace, FASTEST_BEAT_MS, SLOWEST_BEAT_MS);
    this.beat.set(ms, () => {
      this.demo.beat();
      this.app.redraw();
      this.unattendedMs += ms;
      if (this.unattendedMs < REST_AFTER_MS) this.awaitBeat();
    });
  }
}
