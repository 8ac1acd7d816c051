import type { ManualSection } from '../../../core/display/narrator';
import type { Presentation } from '../../../core/display/presentation';
import { clockTime, percent } from '../../../core/text';
import { GameReview } from '../../../play/coach/game-review';
import type { LiveGame } from '../../../play/live/live-game';
import { skillEntry } from '../../../play/progress/record';
import { addProgress } from '../../../store/progress';
import { Effects } from '../../art/effects';
import type { Heading, Legend, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { Viewport } from '../../widgets/board/viewport';
import { buttonRows, textRows } from '../../widgets/text/rows';
import { drawTurns } from '../../widgets/text/turn-log';
import { drawGamePanels } from './draw';
import { boardPanels, downloadBindings, gameHeading, legendOf, seedOf } from './parts';
import type { ResultCard } from './result-card';

/** The finished board with its secrets, and the result. */
export class EndScreen implements Screen {
  private readonly viewport = new Viewport();
  private readonly presentation: Presentation;
  private readonly effects: Effects;
  private readonly review: GameReview | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly live: LiveGame,
    private readonly card: ResultCard,
  ) {
    const { setup } = live.recording;
    this.presentation = setup.game.present(setup.options);
    if (setup.game.coach) {
      this.review = new GameReview(shell, live.recording);
      this.review.onGraded = (review) =>
        addProgress(shell.folder, [skillEntry(live.recording.header.id, review)]);
    }
    this.effects = new Effects(shell);
    this.effects.play(this.presentation, live);
  }

  heading(): Heading {
    return [
      gameHeading(this.live.recording),
      clockTime(this.live.stopwatch.elapsed),
      seedOf(this.live.recording),
    ];
  }

  manual(): ManualSection[] {
    return this.presentation.narrator.manual();
  }

  legend(): Legend {
    return legendOf(this.live.recording.setup.game, this.presentation, this.live.state);
  }

  // Not Enter or Space: the key that ended the game is often pressed once more.
  bindings(): Binding[] {
    const { shell } = this;
    const { recording } = this.live;
    return [
      ...this.card.next,
      {
        keys: ['r', 'o'],
        label: recording.setup.game.coach ? 'replay and review' : 'replay',
        run: () => shell.go({ screen: 'finished game', recording }),
      },
      ...downloadBindings(shell, recording),
    ];
  }

  close(): void {
    this.card.close?.();
    this.review?.close();
    this.effects.stop();
  }

  draw(stage: Stage, area: Rect): void {
    const { presentation, card } = this;
    const { recording, state, view, standing } = this.live;
    const { player } = recording.header;
    const skill = this.review?.accountOf(0).summary?.skill;
    const lines = [
      {
        text: presentation.narrator.ending(state, player)[0]!,
        tone: card.hasWinner ? 'good' : 'bad',
        bold: true,
      } as const,
      ...card.lines(),
      { text: standing!, tone: 'dim' } as const,
    ];
    const buttons = this.bindings().map((binding) => ({ ...binding, button: true }));
    const shown = {
      view,
      secret: state.secret,
      effect: this.effects.current,
    };
    const panels = boardPanels(recording, presentation, shown, {
      viewport: this.viewport,
      closeUp: undefined,
    });

    drawGamePanels(stage, area, {
      ...panels,
      boards: panels.boards.map((board) => ({ ...board, focused: false })),
      status: {
        title: card.title,
        aside: [card.aside, typeof skill === 'number' ? `skill ${percent(skill)}` : ''],
        asideStyle: { tone: 'plain', bold: true },
        focused: true,
        least: 4,
        rows: (width) => [...textRows(lines, width), ...buttonRows(buttons, width, stage.theme)],
      },
      drawLog: (canvas) => drawTurns(canvas, this.live, presentation),
      chart: card.chart(stage.theme),
    });
  }
}
