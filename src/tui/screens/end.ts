import { DIRECTION_KEYS } from '../../core/presentation';
import type { ManualSection } from '../../core/presentation';
import { freshSeed } from '../../core/random';
import { clockTime, count, printable } from '../../core/text';
import { Session } from '../../store/session';
import type { App } from '../app';
import type { Rect } from '../rect';
import type { Binding, Screen } from '../screen';
import type { Stage } from '../stage';
import { Viewport } from '../viewport';
import { meanBars, playerBar } from '../widgets/efficiency';
import { drawLog } from '../widgets/log';
import { buttonRows, textRows } from '../widgets/status';
import { turnEntry } from '../widgets/turn-log';
import { drawGamePanels, gameHeading } from './game-layout';
import { playScreen } from './play';
import { ReplayScreen } from './replay';

/** The finished board with its secrets, the result, and how the strategies do on this very board. */
export class EndScreen implements Screen {
  private readonly viewport = new Viewport();

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {}

  heading(): [string, string] {
    return [gameHeading(this.session.recording), clockTime(this.session.clock.elapsed)];
  }

  manual(): ManualSection[] {
    return this.session.presentation.narrator.manual();
  }

  // Not Enter or Space: the key that ended the game is often pressed once more.
  bindings(): Binding[] {
    const { app } = this;
    const { recording } = this.session;
    return [
      { keys: ['p'], label: 'play again', run: () => this.playAgain() },
      { keys: ['r'], label: 'replay', run: () => app.push(new ReplayScreen(app, recording)) },
      {
        keys: ['o'],
        label: 'review',
        run: () => app.push(new ReplayScreen(app, recording, { review: true })),
      },
      ...this.viewport.panBindings(DIRECTION_KEYS),
      ...this.viewport.paneBindings(this.picture),
    ];
  }

  draw(stage: Stage, area: Rect): void {
    const { recording, presentation, match, standing } = this.session;
    const { painter, narrator } = presentation;
    const { seed, gameNumber, board, player } = recording.header;
    const { won, points } = match.view.outcome!;
    const rivals = this.app.samples.onBoard(recording.setup, seed, { gameNumber, board });
    const lines = [
      { text: narrator.ending(match.state, player)[0]!, tone: won ? 'good' : 'bad', bold: true },
      { text: standing! },
    ] as const;
    const buttons = this.bindings()
      .slice(0, 3)
      .map((binding) => ({ ...binding, button: true }));

    drawGamePanels(this.app, stage, area, {
      recording,
      board: {
        title: 'Grid',
        aside: { text: `seed ${printable(seed)}` },
        view: { picture: this.picture, legend: painter.legend(true), viewport: this.viewport },
      },
      status: {
        title: won ? 'You won' : 'You lost',
        aside: { text: count(points, 'point'), tone: 'plain', bold: true },
        focused: true,
        rows: (width) => [...textRows(lines, width), ...buttonRows(buttons, width)],
      },
      drawLog: (canvas) =>
        drawLog(canvas, recording.turns.length, (index) => turnEntry(recording, narrator, index)),
      chart: {
        title: 'On this board',
        aside: { text: recording.setup.game.unit.many },
        bars: [...(rivals ? meanBars(rivals, stage.theme) : []), playerBar(match.view)],
      },
    });
  }

  private get picture() {
    const { view, secret } = this.session.match.state;
    return this.session.presentation.painter.picture(view, secret);
  }

  private playAgain(): void {
    const { app } = this;
    const { setup, header } = this.session.recording;
    const game = { setup, player: header.player, seed: freshSeed(), isSeedChosen: false };
    app.replace(playScreen(app, Session.start(app.folder, game)));
  }
}
