import type { ManualSection, Presentation } from '../../core/presentation';
import { clockTime, percent, printable } from '../../core/text';
import { isDuel } from '../../games/battleship/duel';
import { GameReview } from '../../play/game-review';
import type { LiveGame } from '../../play/live-game';
import { addProgress } from '../../store/progress';
import { Effects } from '../art/effects';
import type { Legend, Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { buttonRows, textRows } from '../widgets/status';
import { drawTurns } from '../widgets/turn-log';
import { Viewport } from '../widgets/viewport';
import { drawGamePanels } from './game-layout';
import { boardPanels, downloadBindings, gameHeading, legendOf } from './game-parts';
import { duelCard, soloCard } from './result-card';
import type { ResultCard } from './result-card';

/** The finished board with its secrets, and the result. */
export class EndScreen implements Screen {
  private readonly viewport = new Viewport();
  private readonly presentation: Presentation;
  private readonly card: ResultCard;
  private readonly effects: Effects;
  private readonly review: GameReview | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly live: LiveGame,
  ) {
    const { setup } = live.recording;
    this.presentation = setup.game.present(setup.options);
    this.card = isDuel(setup) ? duelCard(shell, live, setup) : soloCard(shell, live);
    if (setup.game.coach) {
      const review = (this.review = new GameReview(shell, live.recording));
      review.onGraded = () =>
        addProgress(shell.folder, [
          { entry: 'skill', id: live.recording.header.id, skill: review.summary!.skill },
        ]);
    }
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
      ...this.card.next,
      { keys: ['r'], label: 'replay', run: replay(false) },
      ...(recording.setup.game.coach ? [{ keys: ['o'], label: 'coach', run: replay(true) }] : []),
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
    const { seed, player } = recording.header;
    const skill = this.review?.summary?.skill;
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
      aside: `seed ${printable(seed)}`,
    };
    const panels = boardPanels(recording, presentation, shown, {
      viewport: this.viewport,
      closeUp: undefined,
    });

    drawGamePanels(stage, area, {
      ...panels,
      board: { ...panels.board, focused: false },
      status: {
        title: card.title,
        aside: {
          text: [card.aside, typeof skill === 'number' && `skill ${percent(skill)}`]
            .filter(Boolean)
            .join(' · '),
          tone: 'plain',
          bold: true,
        },
        focused: true,
        facts: [],
        rows: (width) => [...textRows(lines, width), ...buttonRows(buttons, width)],
      },
      drawLog: (canvas) => drawTurns(canvas, { recording, presentation, view }),
      chart: card.chart(stage.theme),
    });
  }
}
