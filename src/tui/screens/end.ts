import { Efficiency } from '../../arena/efficiency';
import type { ManualSection, Presentation } from '../../core/presentation';
import { freshSeed } from '../../core/random';
import { clockTime, count, printable } from '../../core/text';
import { LiveGame } from '../../play/live-game';
import { Effects } from '../art/effects';
import type { Legend, Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { barsWithPlayer, costCaption, describeRivalry } from '../widgets/efficiency';
import { drawLog } from '../widgets/log';
import { buttonRows, textRows } from '../widgets/status';
import { turnEntry } from '../widgets/turn-log';
import { Viewport } from '../widgets/viewport';
import { downloadBindings, drawGamePanels, gameHeading, legendOf } from './game-layout';

/** The finished board with its secrets, the result, and how the strategies do on this very board. */
export class EndScreen implements Screen {
  private readonly viewport = new Viewport();
  private readonly presentation: Presentation;
  private readonly rivals: Efficiency;
  private readonly effects: Effects;

  constructor(
    private readonly shell: Shell,
    private readonly live: LiveGame,
  ) {
    const { setup } = live.recording;
    this.presentation = setup.game.present(setup.options);
    this.rivals = Efficiency.onBoard(shell, live.recording);
    this.effects = new Effects(shell);
    this.effects.play(
      this.presentation.painter.effect?.(live.recording.turns.at(-1)?.events ?? [], live.view),
    );
  }

  heading(): [string, string] {
    return [gameHeading(this.live.recording), clockTime(this.live.stopwatch.elapsed)];
  }

  manual(): ManualSection[] {
    return this.presentation.narrator.manual();
  }

  legend(): Legend {
    return legendOf(this.live.recording, this.presentation.painter, this.live.view, true);
  }

  // Not Enter or Space: the key that ended the game is often pressed once more.
  bindings(): Binding[] {
    const { shell } = this;
    const { recording } = this.live;
    const replay = (review: boolean) => () => shell.go({ screen: 'finished game', recording, review });
    return [
      { keys: ['n'], label: 'play again', run: () => this.playAgain() },
      { keys: ['r'], label: 'replay', run: replay(false) },
      ...(recording.setup.game.coach ? [{ keys: ['o'], label: 'coach', run: replay(true) }] : []),
      ...downloadBindings(shell, recording),
    ];
  }

  close(): void {
    this.rivals.close();
    this.effects.stop();
  }

  draw(stage: Stage, area: Rect): void {
    const { presentation, rivals } = this;
    const { recording, state, view, standing } = this.live;
    const { painter, narrator } = presentation;
    const { seed, player } = recording.header;
    const { won, points } = view.outcome!;

    const lines = [
      { text: narrator.ending(state, player)[0]!, tone: won ? 'good' : 'bad', bold: true },
      { text: rivals.costs ? describeRivalry(rivals.costs, view) : '', tone: 'warn', bold: true },
      { text: standing!, tone: 'dim' },
    ] as const;
    const buttons = this.bindings()

      .map((binding) => ({ ...binding, button: true }));

    drawGamePanels(stage, area, {
      cast: painter.cast?.(view, true),
      board: {
        title: 'Grid',
        aside: { text: `seed ${printable(seed)}` },
        view: {
          picture: painter.picture(view, state.secret),
          legend: painter.legend(true),
          viewport: this.viewport,
          effect: this.effects.current,
        },
      },
      status: {
        title: won ? 'You won' : 'You lost',
        aside: { text: count(points, 'point'), tone: 'plain', bold: true },
        focused: true,
        facts: [],
        rows: (width) => [
          ...textRows(
            lines.filter(({ text }) => text !== ''),
            width,
          ),
          ...buttonRows(buttons, width),
        ],
      },
      drawLog: (canvas) =>
        drawLog(canvas, recording.turns.length, (index) => turnEntry(recording, presentation, view, index)),
      chart: {
        title: 'On this board',
        aside: costCaption(rivals, recording.setup.game.unit.many),
        bars: barsWithPlayer(rivals.costs ?? [], view, stage.theme),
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
