import { Efficiency } from '../../../arena/efficiency';
import type { ManualSection } from '../../../core/display/narrator';
import type { Line } from '../../../core/display/picture';
import { moveName, viewFrom } from '../../../core/display/presentation';
import type { Spot } from '../../../core/display/spot';
import type { GameEvent } from '../../../core/game/rules';
import { soloSetup } from '../../../core/game/setup';
import { Alarm } from '../../../core/host/clock';
import { clockTime, percent } from '../../../core/text';
import { ownMean } from '../../../play/progress/record';
import { readProgress } from '../../../store/progress';
import { Effects } from '../../art/effects';
import { confirm, pauseScreen } from '../../shell/dialogs';
import type { Heading, Legend, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Canvas } from '../../terminal/canvas';
import type { Input } from '../../terminal/input';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { BEST_MOVE, pointerAt } from '../../widgets/board/advice';
import { costCaption, meanBars } from '../../widgets/charts/efficiency';
import { drawLog } from '../../widgets/text/log';
import { buttonRows, factRows, textRows } from '../../widgets/text/rows';
import { drawTurns } from '../../widgets/text/turn-log';
import { drawGamePanels } from './draw';
import type { PlayModel } from './model';
import { AT_CURSOR, MoveInput } from './move-input';
import { boardPanels, gameHeading, latestNews, legendOf, seedOf } from './parts';
import { standingRow } from './standing';

export class PlayScreen implements Screen {
  protected readonly input: MoveInput;
  private readonly tick: Alarm;
  private readonly effects: Effects;
  private readonly efficiency: Efficiency;
  private readonly ownMean: ReturnType<typeof ownMean>;

  constructor(
    protected readonly shell: Shell,
    protected readonly model: PlayModel,
    /** Called once this screen has closed, if the game is over. */
    private readonly onOver: () => void,
  ) {
    this.tick = new Alarm(shell.clock);
    this.effects = new Effects(shell);
    const { recording } = model.game;
    this.ownMean = ownMean(readProgress(shell.folder), soloSetup(recording.setup));
    this.input = new MoveInput(
      shell,
      () => model.target,
      (text) => this.enter(text),
    );
    model.onTurnedRound = () => this.input.follow();
    model.onReply = (events) => this.afterMoves(events, undefined);
    this.efficiency = Efficiency.onAverage(
      shell,
      soloSetup(recording.setup),
      recording.setup.rules.mostMoves(recording.stateAfter(0).view),
    );
  }

  get seat(): number {
    return this.model.seat;
  }

  get bookmark(): string {
    return this.model.game.file.path;
  }

  heading(): Heading {
    const { recording, stopwatch } = this.model.game;
    return [
      gameHeading(recording),
      clockTime(stopwatch.elapsed),
      ...(this.model.isRanked ? [] : ['unranked', seedOf(recording)]),
    ];
  }

  manual(): ManualSection[] {
    return this.model.presentation.narrator.manual();
  }

  legend(): Legend {
    const { game, presentation } = this.model;
    return legendOf(game.recording.setup.game, presentation, { view: game.view });
  }

  bindings(): Binding[] {
    const { shell, model } = this;
    const { game } = model;
    return [
      ...this.input.bindings(),
      ...(game.recording.setup.game.coach
        ? [{ keys: ['o'], label: 'coach', run: () => this.toggleCoach() }]
        : []),
      { keys: ['p'], label: 'pause', run: () => shell.push(pauseScreen(shell, () => this.heading())) },
      { keys: ['m'], label: shell.jukebox.isOn ? 'mute' : 'sound', run: () => this.toggleSound() },
    ];
  }

  intercept(input: Input): boolean {
    // A click or Enter was aimed at the board that was on show, and must not fire for the next player.
    const isAimed = input.kind === 'click' || (input.kind === 'key' && AT_CURSOR.includes(input.key));
    if (this.model.faceMover() && isAimed) return true;
    return this.input.intercept(input, this.bindings());
  }

  setActive(isActive: boolean): void {
    const { game, presentation } = this.model;
    this.shell.jukebox.setTune(isActive ? presentation.soundtrack?.tune?.(game.view) : undefined);
    this.model.setRunning(isActive);
    if (isActive) this.awaitSecond();
    else this.tick.clear();
  }

  close(): void {
    this.efficiency.close();
    this.effects.stop();
    // A page that is being reloaded comes back to its game.
    this.model.close(!this.shell.isPuttingAway);
  }

  draw(stage: Stage, area: Rect): void {
    const { game, presentation, front, coach, advice, target } = this.model;
    const { recording, view } = game;
    const { painter, seats } = presentation;
    const { player } = recording.header;
    const headline = painter.headline?.(viewFrom(presentation, view, front));
    const captions = seats ? latestNews(game, presentation) : [headline && { ...headline, bold: true }];
    const standing = seats?.standing(view, player);
    const { facts, ...panels } = boardPanels(
      recording,
      presentation,
      { view, front, effect: this.effects.current, captions },
      {
        picture: target.picture(),
        legend: (coach ?? advice) ? [BEST_MOVE] : [],
        cursor: this.input.cursor,
        viewport: this.input.viewport,
        heat: advice?.heat,
        pointer: advice && pointerAt(painter.spotOf(advice.move, viewFrom(presentation, view, front))),
        onClick: (spot) => this.click(spot),
      },
    );
    drawGamePanels(stage, area, {
      ...panels,
      status: {
        title: this.prompt,
        titleStyle: { tone: this.model.promptTone },
        ...(game.file.problem === undefined
          ? { aside: standing?.lead, asideStyle: { tone: 'plain' } }
          : { aside: 'not being saved', asideStyle: { tone: 'bad' } }),
        least: standing ? 2 : 4,
        rows: (width) => [
          ...(standing ? [standingRow(standing)] : factRows(facts, width)),
          ...textRows(this.adviceLines(), width),
          ...buttonRows(this.bindings(), width, stage.theme),
        ],
      },
      drawLog: (canvas) => this.drawMoves(canvas),
      chart: {
        title: 'Efficiency',
        aside: costCaption(this.efficiency, recording.setup.game.unit.many),
        bars: meanBars(this.efficiency.costs ?? [], this.ownMean, stage.theme).map((bar) =>
          bar.label === seats?.names(player)[1] ? { ...bar, style: { tone: 'bad' }, isMarked: true } : bar,
        ),
      },
    });
  }

  protected get prompt(): string {
    return this.model.prompt;
  }

  protected click(spot: Spot): void {
    this.input.click(spot);
  }

  private drawMoves(canvas: Canvas): void {
    const { game, presentation } = this.model;
    const { turns, setup } = game.recording;
    const welcome = { label: '', lines: [{ text: `${setup.game.tagline} Press ? for the rules.` }] };
    if (turns.length === 0) drawLog(canvas, [welcome]);
    else drawTurns(canvas, game, presentation);
  }

  private adviceLines(): Line[] {
    const { coach, advice, game, presentation } = this.model;
    if (advice) {
      const move = moveName(presentation, game.recording.setup.rules, advice.move);
      return [{ text: `Coach: ${move}. ${advice.reason}`, tone: 'good' }];
    }
    return coach
      ? [{ text: `Coach: thinking… ${coach.progress < 0.95 ? percent(coach.progress) : ''}`, tone: 'dim' }]
      : [];
  }

  protected enter(text: string): void {
    const { shell, model } = this;
    if (model.game.file.hasGoneOnElsewhere()) {
      shell.replace({ screen: 'resume', path: this.bookmark });
      return shell.notify(
        'This game has gone on in another tab, so that move was not played. Here it is as it stands.',
        'warn',
      );
    }
    model.inTurn(() =>
      shell.wait('Moving', model.entering(text), ({ events, message }) => {
        if (events.length > 0) this.input.follow();
        this.afterMoves(events, message);
      }),
    );
  }

  private afterMoves(events: readonly GameEvent[], message: string | undefined): void {
    const { shell } = this;
    const { game, presentation } = this.model;
    if (message !== undefined) shell.notify(message, 'warn');
    if (events.length === 0) return;

    const { soundtrack } = presentation;
    const { outcome } = game.view;
    const ending = outcome?.won ? 'win' : 'loss';
    const cue = outcome ? ending : events.map((event) => soundtrack?.cue(event)).findLast(Boolean);
    if (cue) shell.jukebox.cue(cue);
    if (outcome) {
      // An opponent's last shot may land while a dialog is open.
      shell.returnTo(this);
      shell.pop();
      return this.onOver();
    }
    shell.jukebox.setTune(soundtrack?.tune?.(game.view));
    this.effects.play(presentation, game, events);
    this.awaitSecond();
  }

  private toggleCoach(): void {
    const { model } = this;
    if (model.coach) model.stopCoach();
    else if (!model.isRanked) model.startCoach();
    else
      confirm(this.shell, "Show the coach's heat map and advice? This game will be unranked.", () =>
        model.startCoach(),
      );
  }

  private toggleSound(): void {
    const { jukebox, settings } = this.shell;
    jukebox.switch(!jukebox.isOn);
    settings.remember({ sound: jukebox.isOn });
  }

  private awaitSecond(): void {
    this.tick.set(1000 - (this.model.game.stopwatch.elapsed % 1000), () => {
      this.shell.redraw();
      this.awaitSecond();
    });
  }
}
