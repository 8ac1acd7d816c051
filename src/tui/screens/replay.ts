import { parseInteger } from '../../core/options';
import { DIRECTION_KEYS } from '../../core/presentation';
import type { ManualSection, Presentation } from '../../core/presentation';
import { clockTime, printable } from '../../core/text';
import type { Recording } from '../../replay/recording';
import { Timeline } from '../../replay/timeline';
import { verify } from '../../replay/verify';
import { unrankSavedGame } from '../../store/recording-file';
import { Session } from '../../store/session';
import { DEFAULT_NAME } from '../../store/settings';
import type { App } from '../app';
import type { Canvas } from '../canvas';
import type { Rect } from '../rect';
import type { Binding, Screen } from '../screen';
import { Speed } from '../speed';
import type { Stage } from '../stage';
import { Alarm } from '../timers';
import { Viewport } from '../viewport';
import { BEST_MOVE, pointerAt } from '../widgets/advice';
import type { BoardView } from '../widgets/board';
import { drawLog } from '../widgets/log';
import { scrubberRow } from '../widgets/scrubber';
import { factRows, textRows } from '../widgets/status';
import type { Row } from '../widgets/status';
import { turnEntry } from '../widgets/turn-log';
import { confirm, prompt } from './dialogs';
import { drawGamePanels, gameHeading } from './game-layout';
import { playScreen } from './play';
import { ReviewPanel, VERDICT_LOOKS } from './review-panel';

const SPEEDS = [1, 2, 5, 10, 30, 100];
const LEAP = 10;

const ABOUT_REVIEW =
  'The review grades each move by what the player could know. The board stands as it was before the move, ' +
  'under the heat map of that moment. The move made is highlighted, and a star marks a better one.';

export class ReplayScreen implements Screen {
  private readonly timeline: Timeline;
  private readonly presentation: Presentation;
  private readonly viewport = new Viewport();
  private readonly speed = new Speed(SPEEDS, 5);
  private readonly beat: Alarm;
  /** The file of an unfinished, ranked game, whose secrets cost it its rank. */
  private guardedPath: string | undefined;
  private isRevealed: boolean;
  private review: ReviewPanel | undefined;

  constructor(
    private readonly app: App,
    private readonly recording: Recording,
    { path, review }: { path?: string; review?: boolean } = {},
  ) {
    this.timeline = new Timeline(recording);
    this.presentation = recording.setup.game.present(recording.setup.options);
    this.beat = new Alarm(app.options.timers);
    this.guardedPath = recording.keepsSecrets ? path : undefined;
    this.isRevealed = this.guardedPath === undefined;
    if (review) this.startReview();
  }

  heading(): [string, string] {
    const { position } = this.timeline;
    const ms = this.recording.turns[position - 1]?.ms ?? 0;
    return [`${this.review ? 'Review' : 'Replay'} · ${gameHeading(this.recording)}`, clockTime(ms)];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Review', paragraphs: [ABOUT_REVIEW] }, ...this.presentation.narrator.manual()];
  }

  bindings(): Binding[] {
    const { timeline, review, beat } = this;
    const by = (turns: number) => () => this.seek(timeline.position + turns);
    const noReview = review ? undefined : 'Press o for the review first.';
    const isOver = timeline.state.view.outcome ? 'The game is over here. Step back first.' : undefined;
    const jump = (text: string) => this.seek(parseInteger('the turn', text, 0, timeline.length));
    return [
      { keys: DIRECTION_KEYS.left, label: 'step', run: by(-1) },
      { keys: DIRECTION_KEYS.right, label: 'step', run: by(1) },
      { keys: ['[', 'N'], label: 'mistake', unavailable: noReview, run: () => this.seekError(-1) },
      { keys: [']', 'n'], label: 'mistake', unavailable: noReview, run: () => this.seekError(1) },
      ...this.viewport.panBindings({ ...DIRECTION_KEYS, left: [','], right: ['.'] }),
      {
        keys: ['space'],
        label: beat.isSet ? 'pause' : 'play',
        run: () => (beat.isSet ? beat.clear() : this.play()),
      },
      ...this.speed
        .bindings(() => beat.isSet && this.play())
        .map((binding) => ({ ...binding, quiet: !beat.isSet })),
      { keys: ['x'], label: this.isRevealed ? 'hide' : 'reveal', run: () => this.toggleSecrets() },
      { keys: ['o'], label: review ? 'replay' : 'review', run: () => this.toggleReview() },
      { keys: ['t'], label: 'take over', unavailable: isOver, run: () => this.takeOver() },
      {
        keys: ['g', ':'],
        label: 'go to',
        run: () => prompt(this.app, `Turn (0 to ${timeline.length})`, jump),
      },
      ...this.viewport.paneBindings(this.board.picture),
      { keys: ['pageup'], label: `by ${LEAP} turns`, quiet: true, run: by(-LEAP) },
      { keys: ['pagedown'], label: `by ${LEAP} turns`, quiet: true, run: by(LEAP) },
      { keys: ['home'], label: 'start, end', quiet: true, run: by(-Infinity) },
      { keys: ['end'], label: 'start, end', quiet: true, run: by(Infinity) },
    ];
  }

  setActive(isActive: boolean): void {
    if (!isActive) this.beat.clear();
  }

  close(): void {
    this.review?.abandon();
  }

  draw(stage: Stage, area: Rect): void {
    const { recording, timeline, review } = this;
    const seed = this.guardedPath === undefined ? `seed ${printable(recording.header.seed)}` : 'unfinished';
    drawGamePanels(this.app, stage, area, {
      recording,
      board: {
        title: 'Grid',
        aside: { text: seed },
        focused: true,
        view: { ...this.board, ...(review && this.coaching(review)) },
      },
      status: {
        title: `Turn ${timeline.position} of ${timeline.length}`,
        aside: { text: `${this.beat.isSet ? 'playing ' : ''}${this.speed.label}` },
        rows: (width) => this.statusRows(width),
      },
      drawLog: (canvas) => this.drawMoves(canvas),
    });
  }

  private get board(): BoardView {
    const { painter } = this.presentation;
    const { view, secret } = this.timeline.state;
    return {
      picture: painter.picture(view, this.isRevealed ? secret : undefined),
      legend: [...painter.legend(this.isRevealed), ...(this.review ? [BEST_MOVE] : [])],
      closeUp: painter.closeUp?.(view),
      viewport: this.viewport,
    };
  }

  private coaching(review: ReviewPanel): Partial<BoardView> {
    const { timeline } = this;
    const { rules } = this.recording.setup;
    const spotOf = (move: string) =>
      this.presentation.painter.spotOf(rules.readMove(move), timeline.state.view);
    const graded = review.gradeOf(timeline.position + 1);
    return {
      heat: review.heatAt(timeline),
      cursor: graded && spotOf(graded.move),
      pointer: graded && graded.verdict !== 'best' ? pointerAt(spotOf(graded.best)) : undefined,
    };
  }

  private statusRows(width: number): Row[] {
    const { timeline, review, presentation } = this;
    const { state } = timeline;
    const flags = (review?.errors ?? []).map(({ turn, verdict }) => ({
      position: turn - 1,
      ...VERDICT_LOOKS[verdict],
    }));
    const ending = state.view.outcome
      ? presentation.narrator.ending(state, this.recording.header.player)[0]!
      : '';
    return [
      scrubberRow(timeline, flags, (position) => this.seek(position)),
      ...(review
        ? textRows(review.lines(timeline.position + 1), width)
        : factRows(presentation.painter.facts(state.view), width)),
      ...(ending ? textRows([{ text: ending, bold: true }], width) : []),
    ];
  }

  private drawMoves(canvas: Canvas): void {
    if (this.timeline.position === 0)
      canvas.paragraphs(0, [{ text: 'The deal. Press → to step, or space to play.', tone: 'dim' }]);
    drawLog(canvas, this.timeline.position, (index) => {
      const entry = turnEntry(this.recording, this.presentation.narrator, index);
      const sign = VERDICT_LOOKS[this.review?.gradeOf(index + 1)?.verdict ?? 'best'].sign;
      return { ...entry, label: sign + entry.label, onClick: () => this.seek(index + 1) };
    });
  }

  private seek(position: number): void {
    this.beat.clear();
    this.viewport.reset();
    this.timeline.seek(position);
  }

  private seekError(direction: 1 | -1): void {
    const stops = this.review!.errors.map(({ turn }) => turn - 1);
    const { position } = this.timeline;
    const stop = direction > 0 ? stops.find((at) => at > position) : stops.findLast((at) => at < position);
    if (stop === undefined) this.app.notify(`There is no ${direction > 0 ? 'later' : 'earlier'} mistake.`);
    else this.seek(stop);
  }

  private play(): void {
    const { timeline } = this;
    if (timeline.position === timeline.length) timeline.seek(0);
    this.beat.set(this.speed.beat.ms, () => {
      timeline.seek(timeline.position + this.speed.beat.moves);
      if (timeline.position < timeline.length) this.play();
      this.app.draw();
    });
  }

  /** Runs an action that shows the game's secrets, after a warning if the game has a rank to lose. */
  private unguarded(verb: string, action: () => void): void {
    const path = this.guardedPath;
    if (path === undefined) return action();
    confirm(this.app, `This game is unfinished. It will be unranked if it is ${verb}.`, () => {
      unrankSavedGame(path, `it was ${verb} before its end`);
      this.guardedPath = undefined;
      action();
    });
  }

  private toggleSecrets(): void {
    this.unguarded('revealed', () => (this.isRevealed = !this.isRevealed));
  }

  private toggleReview(): void {
    if (!this.review) return this.unguarded('reviewed', () => this.startReview());
    this.review.abandon();
    this.review = undefined;
  }

  private startReview(): void {
    verify(this.recording);
    // The review is about what the player could know.
    this.isRevealed = false;
    this.review = new ReviewPanel(this.recording);
    this.app.track(this.review.grade(() => this.app.redraw()));
  }

  private takeOver(): void {
    const { app } = this;
    this.unguarded('taken over', () => {
      const player = app.settings.current.name || DEFAULT_NAME;
      app.push(playScreen(app, Session.takeOver(app.folder, this.recording, this.timeline.position, player)));
    });
  }
}
