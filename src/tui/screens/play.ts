import type { Judge } from '../../core/coach';
import type { Line, Spot } from '../../core/picture';
import { DIRECTION_KEYS } from '../../core/presentation';
import type { Control, ManualSection } from '../../core/presentation';
import type { GameEvent } from '../../core/rules';
import type { Heat } from '../../core/strategy';
import { clockTime, normalise, printable } from '../../core/text';
import type { Session } from '../../store/session';
import type { App } from '../app';
import type { Canvas } from '../canvas';
import type { Input } from '../input';
import { clamp } from '../rect';
import type { Rect } from '../rect';
import type { Binding, Screen } from '../screen';
import type { Stage } from '../stage';
import { Alarm } from '../timers';
import { Viewport } from '../viewport';
import { BEST_MOVE, pointerAt } from '../widgets/advice';
import { meanBars, meansCaption, playerBar } from '../widgets/efficiency';
import { drawLog } from '../widgets/log';
import { buttonRows, factRows, textRows } from '../widgets/status';
import { pastedLine } from '../widgets/text-field';
import { turnEntry } from '../widgets/turn-log';
import { confirm, pauseScreen, prompt } from './dialogs';
import { EndScreen } from './end';
import { drawGamePanels, gameHeading } from './game-layout';

const CURSOR_STEPS = { left: [-1, 0], up: [0, -1], down: [0, 1], right: [1, 0] } as const;

/** A game can be over as soon as it is dealt or resumed. */
export function playScreen(app: App, session: Session): Screen {
  return session.match.view.outcome ? new EndScreen(app, session) : new PlayScreen(app, session);
}

class PlayScreen implements Screen {
  private cursor: Spot | undefined;
  private readonly viewport = new Viewport();
  private readonly tick: Alarm;
  /** Set while the coach is on. */
  private judge: Judge | undefined;
  private advice: { move: unknown; reason: string; heat: Heat } | undefined;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    this.tick = new Alarm(app.options.timers);
    if (session.presentation.controls.aims) this.cursor = this.picture.focus;
  }

  heading(): [string, string] {
    return [gameHeading(this.session.recording), clockTime(this.session.clock.elapsed)];
  }

  manual(): ManualSection[] {
    const { narrator, painter } = this.session.presentation;
    const legend = painter.legend(false).map(({ glyph, label }) => `${glyph} ${label}`);
    return [...narrator.manual(), { heading: 'Legend', paragraphs: [legend.join(',  ')] }];
  }

  bindings(): Binding[] {
    const { app, session } = this;
    return [
      ...this.cursorBindings(),
      ...session.presentation.controls.keys(session.match.view).map((control) => this.bindingOf(control)),
      ...this.viewport.paneBindings(this.picture),
      { keys: [':', '/', ...(this.cursor ? [] : ['enter'])], label: 'type', run: () => this.type() },
      { keys: ['o'], label: 'coach', run: () => this.toggleCoach() },
      { keys: ['p'], label: 'pause', run: () => app.push(pauseScreen(app, () => this.heading())) },
      { keys: ['m'], label: app.jukebox.isOn ? 'mute' : 'sound', run: () => this.toggleSound() },
    ];
  }

  /** A paste, or the first character of a cell, starts a typed move. */
  intercept(input: Input): boolean {
    const { cellStart } = this.session.presentation.controls;
    const isCellStart = input.kind === 'key' && cellStart !== undefined && cellStart.test(input.key);
    if (isCellStart) this.type(input.key);
    if (input.kind === 'paste') this.type(pastedLine(input.text).slice(0, 100));
    return isCellStart;
  }

  setActive(isActive: boolean): void {
    const { clock, presentation, match } = this.session;
    this.app.jukebox.setTune(isActive ? presentation.soundtrack.tune?.(match.view) : undefined);
    if (isActive) {
      clock.start();
      this.awaitSecond();
    } else {
      clock.stop();
      this.tick.clear();
    }
  }

  close(): void {
    this.session.close();
  }

  draw(stage: Stage, area: Rect): void {
    const { recording, presentation, match, objection } = this.session;
    const { painter, controls } = presentation;
    const { view } = match;
    const { unit } = recording.setup.game;
    if (this.judge) this.advice ??= { ...this.judge.advise(), heat: this.judge.heat() };
    const { advice } = this;
    const means = this.app.samples.means(recording.setup);

    drawGamePanels(this.app, stage, area, {
      recording,
      board: {
        title: 'Grid',
        aside: { text: objection === undefined ? '' : `unranked · seed ${printable(recording.header.seed)}` },
        focused: true,
        view: {
          picture: this.picture,
          legend: [...painter.legend(false), ...(advice ? [BEST_MOVE] : [])],
          closeUp: painter.closeUp?.(view),
          cursor: this.cursor,
          viewport: this.viewport,
          heat: advice?.heat,
          pointer: advice && pointerAt(painter.spotOf(advice.move, view)),
          onClick: (spot) => this.enter(controls.pointAt(spot, view)),
        },
      },
      status: {
        title: 'Status',
        aside: { text: this.session.file.problem === undefined ? '' : 'not being saved', tone: 'bad' },
        rows: (width) => [
          ...factRows(painter.facts(view), width),
          ...textRows(this.adviceLines(), width),
          ...buttonRows(this.bindings(), width),
        ],
      },
      drawLog: (canvas) => this.drawMoves(canvas),
      chart: {
        title: 'Efficiency',
        aside: meansCaption(unit.many, means),
        bars: [...(means ? meanBars(means, stage.theme) : []), playerBar(view)],
      },
    });
  }

  private get picture() {
    return this.session.presentation.painter.picture(this.session.match.view);
  }

  private drawMoves(canvas: Canvas): void {
    const { recording, presentation } = this.session;
    const welcome = {
      label: '',
      lines: [{ text: `${recording.setup.game.tagline} Press ? for the rules.` }],
    };
    if (recording.turns.length === 0) drawLog(canvas, 1, () => welcome);
    else
      drawLog(canvas, recording.turns.length, (index) => turnEntry(recording, presentation.narrator, index));
  }

  private adviceLines(): Line[] {
    if (!this.advice) return [];
    const move = this.session.recording.setup.rules.writeMove(this.advice.move);
    return [{ text: `Coach: ${move}. ${this.advice.reason}`, tone: 'good' }];
  }

  private bindingOf({ text, warning, ...binding }: Control): Binding {
    const enter = () => this.enter(text);
    return { ...binding, run: warning === undefined ? enter : () => confirm(this.app, warning, enter) };
  }

  private cursorBindings(): Binding[] {
    const { cursor } = this;
    if (!cursor) return [];
    const { presentation, match, recording } = this.session;
    const aim = ([dx, dy]: readonly [number, number]) => {
      const { columns, rows } = this.picture;
      const [x, y] = [
        clamp(cursor.x + dx, columns.least, columns.most),
        clamp(cursor.y + dy, rows.least, rows.most),
      ];
      this.cursor = { ...cursor, x, y };
    };
    return [
      ...(Object.keys(CURSOR_STEPS) as (keyof typeof CURSOR_STEPS)[]).map((direction) => ({
        keys: DIRECTION_KEYS[direction],
        label: 'aim',
        run: () => aim(CURSOR_STEPS[direction]),
      })),
      {
        keys: ['enter', 'space'],
        label: recording.setup.game.unit.one,
        run: () => this.enter(presentation.controls.pointAt(cursor, match.view)),
      },
    ];
  }

  private type(start?: string): void {
    prompt(
      this.app,
      `Move (${this.session.presentation.controls.example})`,
      (text) => this.enter(text),
      start,
    );
  }

  private enter(text: string): void {
    if (text === '') return;
    const { app, session } = this;
    const { soundtrack } = session.presentation;
    const { view } = session.match;
    const events: GameEvent[] = [];
    const message = session.enter(normalise(text), (turn) => events.push(...turn));
    if (message !== undefined) app.notify(message, 'warn');
    if (events.length === 0) return;

    this.advice = undefined;
    this.viewport.reset();
    this.cursor &&= this.picture.focus;
    const { outcome } = view;
    const cue = outcome
      ? outcome.won
        ? 'win'
        : 'loss'
      : events.map((event) => soundtrack.cue(event)).findLast(Boolean);
    if (cue) app.jukebox.cue(cue);
    if (outcome) app.replace(new EndScreen(app, session));
    else app.jukebox.setTune(soundtrack.tune?.(view));
  }

  private toggleCoach(): void {
    const { session } = this;
    const { game, options } = session.recording.setup;
    const switchOn = () => {
      session.noteOnce({ note: 'unranked', reason: "the coach's advice was used" });
      this.judge = game.coach.follow(options, session.match.view);
    };
    if (this.judge) this.judge = this.advice = undefined;
    else if (session.objection !== undefined) switchOn();
    else confirm(this.app, "Show the coach's heat map and advice? This game will be unranked.", switchOn);
  }

  private toggleSound(): void {
    const { jukebox, settings } = this.app;
    jukebox.switch(!jukebox.isOn);
    settings.remember({ sound: jukebox.isOn });
  }

  private awaitSecond(): void {
    this.tick.set(1000 - (this.session.clock.elapsed % 1000), () => {
      this.app.draw();
      this.awaitSecond();
    });
  }
}
