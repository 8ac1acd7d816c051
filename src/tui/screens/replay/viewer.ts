import { DIRECTION_KEYS } from '../../../core/display/controls';
import type { ManualSection } from '../../../core/display/narrator';
import type { Fact } from '../../../core/display/painter';
import { viewFrom } from '../../../core/display/presentation';
import { parseInteger } from '../../../core/game/options';
import { Alarm } from '../../../core/host/clock';
import { clockTime } from '../../../core/text';
import type { Reveal } from '../../../play/live/ranking';
import { DEFAULT_NAME } from '../../../store/settings';
import { Effects } from '../../art/effects';
import { confirm, prompt } from '../../shell/dialogs';
import type { Heading, Legend, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import { Speed } from '../../shell/speed';
import type { Binding } from '../../terminal/binding';
import type { Canvas } from '../../terminal/canvas';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import type { Theme } from '../../terminal/theme';
import { Viewport } from '../../widgets/board/viewport';
import { buttonRows, factRows, textRows, type Row } from '../../widgets/text/rows';
import { drawTurns } from '../../widgets/text/turn-log';
import { drawGamePanels } from '../game/draw';
import {
  boardPanels,
  downloadBindings,
  faultLines,
  gameHeading,
  latestNews,
  legendOf,
  seedOf,
} from '../game/parts';
import type { ReplayModel } from './model';
import { ABOUT_REVIEW, coaching, retry, VERDICT_LOOKS, verdictLines } from './review-panel';
import { SummaryScreen } from './review-summary';
import { scrubberRow } from './scrubber';

const SPEEDS = [1, 2, 5, 10, 30, 100];
const LEAP = 10;

export class ReplayScreen implements Screen {
  private readonly viewport = new Viewport();
  private readonly speed = new Speed(SPEEDS, 5);
  private readonly beat: Alarm;
  private readonly effects: Effects;

  constructor(
    private readonly shell: Shell,
    private readonly model: ReplayModel,
  ) {
    this.beat = new Alarm(shell.clock);
    this.effects = new Effects(shell);
    if (model.caution !== undefined) shell.notify(model.caution, 'warn');
  }

  heading(): Heading {
    const { recording, track, review, keepsSecrets } = this.model;
    const ms = recording.turns[track.position - 1]?.ms ?? 0;
    return [
      `${review ? 'Review' : 'Replay'} · ${gameHeading(recording)}`,
      clockTime(ms),
      keepsSecrets ? 'unfinished' : seedOf(recording),
    ];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Review', paragraphs: ABOUT_REVIEW }, ...this.model.presentation.narrator.manual()];
  }

  legend(): Legend {
    const { recording, presentation, track, secret } = this.model;
    return legendOf(recording.setup.game, presentation, { view: track.state.view, secret });
  }

  bindings(): Binding[] {
    const { shell, model, beat } = this;
    const { track, review, recording } = model;
    const by = (turns: number) => () => this.seek(track.position + turns);
    const noCoach = recording.setup.game.coach ? undefined : `${recording.setup.game.title} has no coach.`;
    const noReview = review ? undefined : (noCoach ?? "Press o for the coach's review first.");
    const isOver = track.state.view.outcome ? 'The game is over here. Step back first.' : undefined;
    const ownTurns = recording.turnsOf(0);
    const jump = (text: string) =>
      this.seek((ownTurns[parseInteger('the turn', text, 0, ownTurns.length) - 1] ?? 0) - this.lead);
    const toggleSecrets = () =>
      this.afterWarning('revealed', () => shell.wait('Revealing', model.togglingSecrets()));
    return [
      { keys: DIRECTION_KEYS.left, label: 'step', run: by(-1) },
      { keys: DIRECTION_KEYS.right, label: 'step', run: by(1) },
      { keys: ['['], label: 'mistake', unavailable: noReview, run: () => this.seekMistake(-1) },
      { keys: [']'], label: 'mistake', unavailable: noReview, run: () => this.seekMistake(1) },
      ...this.reviewBindings(),
      {
        keys: ['space', 'p'],
        label: beat.isSet ? 'pause' : 'play',
        run: () => (beat.isSet ? beat.clear() : this.play()),
      },
      ...this.speed
        .bindings(() => beat.isSet && this.play())
        .map((binding) => ({ ...binding, quiet: !beat.isSet })),
      { keys: ['x'], label: model.isRevealed ? 'hide' : 'reveal', run: toggleSecrets },
      { keys: ['o'], label: 'coach', unavailable: noCoach, run: () => this.toggleReview() },
      ...(model.presentation.seats
        ? [
            {
              keys: ['e'],
              label: model.belief ? 'your view' : 'their belief',
              run: () => model.toggleBelief(),
            },
          ]
        : []),
      { keys: ['t'], label: 'take over', unavailable: isOver, run: () => this.takeOver() },
      { keys: [':', '/'], label: 'go to', run: () => prompt(shell, `Turn (0 to ${ownTurns.length})`, jump) },
      ...(model.isUnsaved
        ? [{ keys: ['v'], label: 'save', button: true, run: () => shell.notify(model.save()) }]
        : []),
      // The file holds the board, for anyone to read.
      ...downloadBindings(shell, recording, (download) =>
        this.afterWarning('exported', () => shell.wait('Saving', model.givingUpRank('exported'), download)),
      ),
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
    this.effects.stop();
    this.model.stopReview();
  }

  toggleReview(): void {
    const { shell, model } = this;
    if (model.review) model.stopReview();
    else
      this.afterWarning('reviewed', () =>
        shell.wait('Checking the game', model.startingReview(), () => this.showSummary()),
      );
  }

  private showSummary(): void {
    this.shell.push(new SummaryScreen(this.shell, this.model, this.model.review!));
  }

  draw(stage: Stage, area: Rect): void {
    const { recording, track, review, presentation, front, secret, belief } = this.model;
    const { view } = track.state;
    const hasCursor = presentation.controls.aims && track.position > 0;
    const { facts, ...panels } = boardPanels(
      recording,
      presentation,
      { view, secret, front, effect: this.effects.current },
      {
        viewport: this.viewport,
        cursor: hasCursor
          ? presentation.painter.picture(viewFrom(presentation, view, front)).focus
          : undefined,
        ...(belief ? { heat: belief.heatAt(view) } : review && coaching(this.model, review)),
      },
    );
    drawGamePanels(stage, area, {
      ...panels,
      status: {
        title: this.turnTitle(),
        aside: `${this.beat.isSet ? 'playing ' : ''}${this.speed.label}`,
        least: 4,
        rows: (width) => this.statusRows(width, facts, stage.theme),
      },
      drawLog: (canvas) => this.drawMoves(canvas),
    });
  }

  /** How far the turn on show is ahead of the board: a review judges the move that is about to be made. */
  private get lead(): number {
    return this.model.review ? 1 : 0;
  }

  private turnTitle(): string {
    const { recording, track, presentation } = this.model;
    const turn = Math.min(track.length, track.position + this.lead);
    const seat = recording.seatOf(turn);
    const name = turn > 0 ? presentation.seats?.names(recording.header.player)[seat] : undefined;
    return `Turn ${recording.ownNumber(turn)} of ${recording.turnsOf(seat).length}${name ? ` · ${name}` : ''}`;
  }

  private reviewBindings(): Binding[] {
    const { review, track } = this.model;
    if (!review) return [];
    const graded = review.gradeOf(track.position + 1);
    const unavailable =
      graded && graded.loss > 0 ? undefined : 'There is nothing to retry here. Press ] for the next mistake.';
    return [
      { keys: ['r'], label: 'retry', unavailable, run: () => retry(this.shell, this.model, graded!) },
      { keys: ['i'], label: 'summary', run: () => this.showSummary() },
    ];
  }

  private statusRows(width: number, facts: readonly Fact[], theme: Theme): Row[] {
    const { track, review, presentation, recording } = this.model;
    const { state } = track;
    const flags = (review?.errors ?? []).map(({ turn, verdict }) => ({
      position: turn - 1,
      ...VERDICT_LOOKS[verdict],
    }));
    const verdict =
      review && track.position < track.length
        ? verdictLines(review, this.model, track.position + 1)
        : undefined;
    const ending = state.view.outcome ? presentation.narrator.ending(state, recording.header.player)[0]! : '';
    return [
      scrubberRow(track, flags, (position) => this.seek(position)),
      ...(verdict ? textRows(verdict, width) : factRows(facts, width)),
      ...textRows(
        ending
          ? [{ text: ending, bold: true }]
          : verdict
            ? []
            : latestNews(track, presentation).filter((news) => news !== undefined),
        width,
      ),
      ...textRows(track.position === track.length ? faultLines(recording) : [], width),
      ...buttonRows(this.bindings(), width, theme),
    ];
  }

  private drawMoves(canvas: Canvas): void {
    const { track, presentation, review } = this.model;
    if (track.position === 0)
      return void canvas.paragraphs(0, [
        { text: 'The deal. Press → to step, or space to play.', tone: 'dim' },
      ]);
    drawTurns(canvas, track, presentation, (turn) => ({
      sign: VERDICT_LOOKS[review?.gradeOf(turn)?.verdict ?? 'best'].sign,
      onClick: () => this.seek(turn - this.lead),
    }));
  }

  private seek(position: number): void {
    this.beat.clear();
    this.viewport.reset();
    this.moveTo(position);
  }

  /** A single step forward shows its turn's effect. */
  private moveTo(position: number): void {
    const { track, presentation } = this.model;
    const isStep = position === track.position + 1 && position <= track.length;
    track.seek(position);
    if (isStep) this.effects.play(presentation, track);
    else this.effects.stop();
  }

  private seekMistake(direction: 1 | -1): void {
    const position = this.model.mistakeFromHere(direction);
    const soFar = this.model.review?.summary ? '' : ' so far';
    if (position === undefined)
      this.shell.notify(`There is no ${direction > 0 ? 'later' : 'earlier'} mistake${soFar}.`);
    else this.seek(position);
  }

  private play(): void {
    const { track } = this.model;
    if (track.position === track.length) track.seek(0);
    this.beat.set(this.speed.beat.ms, () => {
      this.moveTo(track.position + this.speed.beat.moves);
      if (track.position < track.length) this.play();
      this.shell.redraw();
    });
  }

  /** Runs an action that shows the game's secrets, after a warning if the game has a rank to lose. */
  private afterWarning(how: Reveal, action: () => void): void {
    if (this.model.keepsSecrets)
      confirm(this.shell, `This game is unfinished. It will be unranked if it is ${how}.`, action);
    else action();
  }

  private takeOver(): void {
    const { shell, model } = this;
    const player = shell.settings.current.name || DEFAULT_NAME;
    this.afterWarning('taken over', () =>
      shell.wait('Taking over', model.takingOver(player), (live) => shell.go({ screen: 'play', live })),
    );
  }
}
