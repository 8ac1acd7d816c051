import { Efficiency } from '../../arena/efficiency';
import type { ManualSection, Presentation } from '../../core/presentation';
import { freshSeed } from '../../core/random';
import { clockTime, count, printable } from '../../core/text';
import { LiveGame } from '../../play/live-game';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { costBars, costCaption, playerBar } from '../widgets/efficiency';
import { drawLog } from '../widgets/log';
import { buttonRows, textRows } from '../widgets/status';
import { turnEntry } from '../widgets/turn-log';
import { Viewport } from '../widgets/viewport';
import { downloadBindings, drawGamePanels, gameHeading } from './game-layout';

/** The finished board with its secrets, the result, and how the strategies do on this very board. */
export class EndScreen implements Screen {
  private readonly viewport = new Viewport();
  private readonly presentation: Presentation;
  private readonly rivals: Efficiency;

  constructor(
    private readonly shell: Shell,
    private readonly live: LiveGame,
  ) {
    const { setup } = live.recording;
    this.presentation = setup.game.present(setup.options);
    this.rivals = Efficiency.onBoard(shell, live.recording);
  }

  heading(): [string, string] {
    return [gameHeading(this.live.recording), clockTime(this.live.stopwatch.elapsed)];
  }

  manual(): ManualSection[] {
    return this.presentation.narrator.manual();
  }

  // Not Enter or Space: the key that ended the game is often pressed once more.
  bindings(): Binding[] {
    const { shell } = this;
    const { recording } = this.live;
    const replay = (review: boolean) => () => shell.go({ screen: 'finished game', recording, review });
    return [
      { keys: ['n'], label: 'new game', run: () => this.playAgain() },
      { keys: ['r'], label: 'replay', run: replay(false) },
      ...(recording.setup.game.coach ? [{ keys: ['o'], label: 'coach', run: replay(true) }] : []),
      ...downloadBindings(shell, recording),
    ];
  }

  close(): void {
    this.rivals.close();
  }

  draw(stage: Stage, area: Rect): void {
    const { presentation, rivals } = this;
    const { recording, state, view, standing } = this.live;
    const { painter, narrator } = presentation;
    const { seed, player } = recording.header;
    const { won, points } = view.outcome!;

    const lines = [
      { text: narrator.ending(state, player)[0]!, tone: won ? 'good' : 'bad', bold: true },
      { text: standing! },
    ] as const;
    const buttons = this.bindings()

      .map((binding) => ({ ...binding, button: true }));

    drawGamePanels(this.shell, stage, area, {
      recording,
      board: {
        title: 'Grid',
        aside: { text: `seed ${printable(seed)}` },
        view: {
          picture: painter.picture(view, state.secret),
          legend: painter.legend(true),
          viewport: this.viewport,
        },
      },
      status: {
        title: won ? 'You won' : 'You lost',
        aside: { text: count(points, 'point'), tone: 'plain', bold: true },
        focused: true,
        rows: (width) => [...textRows(lines, width), ...buttonRows(buttons, width)],
      },
      drawLog: (canvas) =>
        drawLog(canvas, recording.turns.length, (index) => turnEntry(recording, presentation, index)),
      chart: {
        title: 'On this board',
        aside: costCaption(rivals, recording.setup.game.unit.many),
        bars: [...costBars(rivals.costs ?? [], stage.theme), playerBar(view)],
      },
    });
  }

  private playAgain(): void {
    const { shell } = this;
    const { setup, header } = this.live.recording;
    const game = { setup, player: header.player, seed: freshSeed(), isSeedChosen: false };
    shell.replace({ screen: 'play', live: LiveGame.start(shell.folder, shell.clock, game) });
  }
}
