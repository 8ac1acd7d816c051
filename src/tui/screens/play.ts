import { Efficiency } from '../../arena/efficiency';
import { Alarm } from '../../core/clock';
import { heatOf } from '../../core/heat-map';
import type { Line } from '../../core/picture';
import { relabelled } from '../../core/presentation';
import type { Control, ManualSection } from '../../core/presentation';
import type { GameEvent } from '../../core/rules';
import { soloSetup } from '../../core/setup';
import { clockTime, percent, printable } from '../../core/text';
import type { PlayModel } from '../../play/play-model';
import { ownMean } from '../../play/record';
import { readProgress } from '../../store/progress';
import { Effects } from '../art/effects';
import { bindingFor, steeringBindings } from '../shell/keys';
import type { Legend, Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import type { Canvas } from '../terminal/canvas';
import type { Input } from '../terminal/input';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { BEST_MOVE, pointerAt } from '../widgets/advice';
import { barsWithPlayer, costCaption, meanBars } from '../widgets/efficiency';
import { drawLog } from '../widgets/log';
import { buttonRows, factRows, textRows } from '../widgets/status';
import { pastedLine } from '../widgets/text-field';
import { drawTurns } from '../widgets/turn-log';
import { Viewport } from '../widgets/viewport';
import { confirm, pauseScreen, prompt } from './dialogs';
import { drawGamePanels } from './game-layout';
import { boardPanels, gameHeading, legendOf, newsLines } from './game-parts';

export class PlayScreen implements Screen {
  private readonly viewport = new Viewport();
  private readonly tick: Alarm;
  private readonly effects: Effects;
  private readonly efficiency: Efficiency;
  private readonly ownMean: ReturnType<typeof ownMean>;

  constructor(
    private readonly shell: Shell,
    private readonly model: PlayModel,
  ) {
    this.tick = new Alarm(shell.clock);
    this.effects = new Effects(shell);
    const { recording } = model.game;
    this.ownMean = ownMean(readProgress(shell.folder), soloSetup(recording.setup));
    model.onReply = (events) => this.afterMoves(events, undefined);
    this.efficiency = Efficiency.onAverage(
      shell,
      soloSetup(recording.setup),
      recording.setup.rules.mostMoves(recording.stateAfter(0).view),
    );
  }

  get gamePath(): string {
    return this.model.game.file.path;
  }

  heading(): [string, string] {
    const { recording, stopwatch } = this.model.game;
    return [gameHeading(recording), clockTime(stopwatch.elapsed)];
  }

  manual(): ManualSection[] {
    return this.model.presentation.narrator.manual();
  }

  legend(): Legend {
    const { game, presentation } = this.model;
    return legendOf(game.recording, presentation.painter, game.view, false);
  }

  bindings(): Binding[] {
    const { shell, model } = this;
    const { game, presentation, cursor } = model;
    return [
      ...this.cursorBindings(),
      ...presentation.controls.keys(game.view).map((control) => this.bindingOf(control)),
      { keys: [':', '/', ...(cursor ? [] : ['enter'])], label: 'type', run: () => this.type() },
      ...(game.recording.setup.game.coach
        ? [{ keys: ['o'], label: 'coach', run: () => this.toggleCoach() }]
        : []),
      { keys: ['p'], label: 'pause', run: () => shell.push(pauseScreen(shell, () => this.heading())) },
      { keys: ['m'], label: shell.jukebox.isOn ? 'mute' : 'sound', run: () => this.toggleSound() },
    ];
  }

  /** A paste, or the first character of a cell, starts a typed move. A small letter does only if it has no other job. */
  intercept(input: Input): boolean {
    // A click was aimed at the board that was on show.
    if (this.model.faceMover() && input.kind === 'click') return true;
    if (input.kind === 'paste') this.type(pastedLine(input.text).slice(0, 100));
    if (input.kind !== 'key') return false;
    const { presentation, game } = this.model;
    const key = bindingFor(this.bindings(), input) ? input.key : input.key.toUpperCase();
    const startsCell = presentation.controls.startsCell?.(key, game.view) === true;
    if (startsCell) this.type(input.key);
    return startsCell;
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
    this.model.close();
  }

  draw(stage: Stage, area: Rect): void {
    const { game, presentation, cursor, view, coach, isRanked } = this.model;
    const { recording } = game;
    const { painter, controls, sides } = presentation;
    const advice = coach?.advice;
    const aside = isRanked ? '' : `unranked · seed ${printable(recording.header.seed)}`;
    drawGamePanels(stage, area, {
      ...boardPanels(
        recording,
        presentation,
        { view, effect: this.effects.current, aside },
        {
          legend: coach ? [BEST_MOVE] : [],
          cursor,
          viewport: this.viewport,
          heat: advice && heatOf(advice.heat),
          pointer: advice && pointerAt(painter.spotOf(advice.move, view)),
          onClick: (spot) => this.enter(controls.pointAt(spot, view)),
        },
      ),
      status: {
        title: sides?.prompt(view, recording.header.player) ?? 'Status',
        aside: { text: game.file.problem === undefined ? '' : 'not being saved', tone: 'bad' },
        facts: painter.facts(view),
        rows: (width, facts) => [
          ...factRows(facts, width),
          ...textRows([...newsLines(recording, presentation, view), ...this.adviceLines()], width),
          ...buttonRows(this.bindings(), width),
        ],
      },
      drawLog: (canvas) => this.drawMoves(canvas),
      chart: {
        title: 'Efficiency',
        aside: costCaption(this.efficiency, recording.setup.game.unit.many),
        bars: barsWithPlayer(
          meanBars(this.efficiency.costs ?? [], this.ownMean, stage.theme),
          view,
          stage.theme,
        ),
      },
    });
  }

  private drawMoves(canvas: Canvas): void {
    const { game, presentation } = this.model;
    const { turns, setup } = game.recording;
    const welcome = { label: '', lines: [{ text: `${setup.game.tagline} Press ? for the rules.` }] };
    if (turns.length === 0) drawLog(canvas, 1, () => welcome);
    else drawTurns(canvas, { recording: game.recording, presentation, view: game.view });
  }

  private adviceLines(): Line[] {
    const { coach, game, presentation } = this.model;
    if (!coach) return [];
    if (!coach.advice)
      return [
        { text: `Coach: thinking… ${coach.progress < 0.95 ? percent(coach.progress) : ''}`, tone: 'dim' },
      ];
    const move = game.recording.setup.rules.writeMove(coach.advice.move);
    return [{ text: relabelled(presentation, `Coach: ${move}. ${coach.advice.reason}`), tone: 'good' }];
  }

  private bindingOf({ text, warning, ...binding }: Control): Binding {
    const enter = () => this.enter(text);
    return { ...binding, run: warning === undefined ? enter : () => confirm(this.shell, warning, enter) };
  }

  private cursorBindings(): Binding[] {
    const { model } = this;
    const { cursor, presentation, game } = model;
    if (!cursor) return [];
    const aim = (dx: number, dy: number) => {
      model.aim(dx, dy);
      this.viewport.reset();
    };
    return [
      ...steeringBindings('aim', aim),
      {
        keys: ['enter', 'space', 'centre'],
        label: presentation.controls.verb ?? game.recording.setup.game.unit.one,
        run: () => this.enter(presentation.controls.pointAt(cursor, game.view)),
      },
    ];
  }

  private type(start?: string): void {
    prompt(
      this.shell,
      `Move (${this.model.presentation.controls.example})`,
      (text) => this.enter(text),
      start,
    );
  }

  private enter(text: string): void {
    const { shell, model } = this;
    if (text === '') return;
    model.inTurn(() =>
      shell.wait('Moving', model.entering(text), ({ events, message }) => this.afterMoves(events, message)),
    );
  }

  private afterMoves(events: readonly GameEvent[], message: string | undefined): void {
    const { shell } = this;
    const { game, presentation } = this.model;
    if (message !== undefined) shell.notify(relabelled(presentation, message), 'warn');
    if (events.length === 0) return;

    this.viewport.reset();
    const { soundtrack } = presentation;
    const { outcome } = game.view;
    const ending = outcome?.won ? 'win' : 'loss';
    const cue = outcome ? ending : events.map((event) => soundtrack?.cue(event)).findLast(Boolean);
    if (cue) shell.jukebox.cue(cue);
    if (outcome) {
      // An opponent's last shot may land while a dialog is open.
      shell.returnTo(this);
      return shell.replace({ screen: 'play', live: game });
    }
    shell.jukebox.setTune(soundtrack?.tune?.(game.view));
    this.effects.play(presentation.painter.effect?.(events, this.model.view));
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
