import type { Line } from '../../core/display/picture';
import type { Tone } from '../../core/display/tone';
import { Cancelled, UserError } from '../../core/errors';
import { Alarm, type Clock } from '../../core/host/clock';
import { STATUS_AFTER } from '../../core/host/signals';
import { runInSlices, runSlice, type Task } from '../../core/host/task';
import type { Threads } from '../../core/host/thread';
import type { BotSpec } from '../../play/contender/programs';
import type { DataFolder } from '../../store/data-folder';
import { SettingsStore } from '../../store/settings';
import { Jukebox } from '../sound/jukebox';
import type { Input } from '../terminal/input';
import { Stage } from '../terminal/stage';
import { Terminal } from '../terminal/terminal';
import { chooseTheme, type Look, type Theme } from '../terminal/theme';
import type { Display } from '../terminal/tty';
import { Dispatcher } from './dispatcher';
import { isLargeEnough, paintFrame } from './frame';
import { helpScreen } from './help';
import type { Host } from './host';
import { Keyboard } from './keyboard';
import { bindingFor } from './keys';
import type { Route } from './route';
import type { Screen } from './screen';
import { ScreenStack } from './screen-stack';
import type { Shell } from './shell';
import { progressScreen } from './waiting';

export interface AppOptions {
  host: Host;
  display: Display;
  animation: boolean;
  sound?: boolean;
  bots?: readonly BotSpec[];
}

const FRAME_MS = 33;

/** The dashboard from start to end: it joins the terminal, the keyboard and the screens, and is the shell that they call. */
export class App implements Shell {
  readonly host: Host;
  readonly clock: Clock;
  readonly threads: Threads;
  readonly isAnimated: boolean;
  readonly folder: DataFolder;
  readonly settings: SettingsStore;
  readonly jukebox: Jukebox;
  readonly keyboard: Keyboard;
  readonly bots: BotSpec[];
  /** Resolves with the exit status once the terminal is restored. Rejects if the first place could not be opened. */
  readonly finished: Promise<number>;

  private readonly terminal: Terminal;
  private readonly stage: Stage;
  private readonly stack = new ScreenStack();
  private readonly dispatcher: Dispatcher;
  private readonly tasks = new Set<Promise<unknown>>();
  private readonly nextFrame: Alarm;
  private readonly stopListening: () => void;
  private notices: Line[] = [];

  /** The top screen of the last frame, whose click targets and offered keys the stage holds. */
  private drawn: Screen | undefined;
  private isOpen = true;
  private isStarting = false;
  private finish!: { resolve: (status: number) => void; reject: (error: unknown) => void };

  constructor(
    private readonly options: AppOptions,
    private readonly router: (shell: Shell, route: Route) => void,
  ) {
    const { host } = options;
    this.host = host;
    this.clock = host.clock;
    this.threads = host.threads;
    this.isAnimated = options.animation;
    this.finished = new Promise((resolve, reject) => (this.finish = { resolve, reject }));
    this.nextFrame = new Alarm(host.clock);
    this.bots = [...(options.bots ?? [])];
    const warn = (message: string) => this.notify(message, 'warn');
    this.folder = { storage: host.storage, notify: warn };
    this.settings = new SettingsStore(this.folder);
    this.terminal = new Terminal(host.tty, options.display);
    this.stage = new Stage(this.terminal, this.theme);
    this.dispatcher = new Dispatcher(this, this.stack, this.stage);
    const isOn = options.sound ?? this.settings.current.sound;
    this.jukebox = new Jukebox({ ...host, isOn, notify: warn, bell: () => this.terminal.bell() });
    this.keyboard = new Keyboard(host.clock, { act: (input) => this.act(input), done: () => this.draw() });
    this.stopListening = host.tty.listen({
      onInput: (bytes) => this.keyboard.push(bytes),
      onHangUp: () => this.quit(STATUS_AFTER.SIGHUP),
      onResize: () => {
        this.terminal.resize();
        for (const screen of this.stack.all) screen.resized?.();
        this.draw();
      },
    });
  }

  get top(): Screen | undefined {
    return this.stack.top;
  }

  get isPuttingAway(): boolean {
    return !this.isOpen && !this.host.canQuit;
  }

  get size(): { width: number; height: number } {
    return this.terminal.size;
  }

  /** Opens the first place, over the home screen. A command that names a bad file fails as any other does. */
  start(route: Route): void {
    this.go({ screen: 'home' });
    this.isStarting = this.host.canQuit === true;
    if (route.screen !== 'home') this.attempt(() => this.go(route));
    this.isStarting &&= this.top?.isOverlay === true;
    this.draw();
  }

  go(route: Route): void {
    this.router(this, route);
  }

  replace(route: Route): void {
    this.pop();
    this.go(route);
  }

  goHome(): void {
    this.returnTo(this.stack.all[0]!);
  }

  returnTo(screen: Screen): void {
    while (this.stack.all.includes(screen) && this.top !== screen) this.pop();
  }

  push(screen: Screen): void {
    if (!this.isOpen) return screen.close?.();
    this.stack.push(screen);
    this.redraw();
  }

  pop(): void {
    this.stack.pop();
    this.redraw();
  }

  wait<T>(title: string, task: Task<T>, onDone?: (result: T) => void): void {
    const first = runSlice(task, this.clock);
    if (first.done) return onDone?.(first.value);
    let share = first.value;
    const dialog = progressScreen(title, () => share);
    this.push(dialog);
    const run = async () => {
      try {
        const result = await runInSlices(task, this.clock, (done) => {
          if (this.top !== dialog) throw new Cancelled();
          share = done;
          this.redraw();
        });
        this.isStarting = false;
        return result;
      } finally {
        if (this.top === dialog) this.pop();
      }
    };
    this.track(run().then(onDone));
  }

  notify(text: string, tone: Tone = 'accent'): void {
    if (!this.notices.some((notice) => notice.text === text)) this.notices.push({ text, tone });
    this.redraw();
  }

  showHelp(): void {
    this.push(helpScreen(this, this.dispatcher.bindings, this.top!, this.theme));
  }

  redraw(): void {
    if (this.isOpen && !this.nextFrame.isSet) this.nextFrame.set(FRAME_MS, () => this.draw());
  }

  track(work: Promise<unknown>): void {
    const task = work.catch((error: unknown) => this.report(error)).finally(() => this.tasks.delete(task));
    this.tasks.add(task);
    void task.then(() => this.redraw());
  }

  /** For what starts outside the dashboard's own keys. A user's error in it becomes a notice. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.report(error);
    }
  }

  /** Resolves when no work is left and the screen is up to date. */
  async idle(): Promise<void> {
    do {
      await Promise.all(this.tasks);
      this.draw();
    } while (this.tasks.size > 0);
  }

  draw(): void {
    if (!this.isOpen) return;
    const { size, stack, stage } = this;
    stack.activate(isLargeEnough(size) ? stack.visible[0] : undefined);
    this.nextFrame.clear();
    const { theme } = this;
    this.terminal.frame(theme, () => {
      stage.begin(theme);
      paintFrame(stage, {
        size,
        screens: stack.visible,
        bindings: () => this.dispatcher.bindings,
        notices: this.notices,
      });
    });
    this.drawn = this.top;
    this.host.onFrame?.({
      isTyping: this.top?.isTyping === true,
      bookmark: this.stack.all.findLast((screen) => screen.bookmark)?.bookmark,
      theme: this.look.theme,
    });
  }

  suspend(): void {
    this.stack.activate(undefined);
    this.terminal.leave();
    this.host.suspend?.();
    this.terminal.enter();
    this.draw();
  }

  leave(): void {
    if (this.host.canQuit) this.quit();
    else this.goHome();
  }

  quit(status = 0): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.nextFrame.clear();
    this.keyboard.close();
    this.stopListening();
    this.terminal.close();
    while (this.top) this.pop();
    this.jukebox.close();
    this.finish.resolve(status);
  }

  private get look(): Look {
    return this.top?.look ?? this.settings.current;
  }

  get theme(): Theme {
    return chooseTheme(this.look, this.options.display);
  }

  /** Returns whether the same input would now mean something else. */
  private act(input: Input): boolean {
    const key = input.kind === 'key' ? input.key : undefined;
    if (key === 'ctrl-c' && this.host.canQuit) this.quit(STATUS_AFTER.SIGINT);
    else if (key === 'ctrl-z' && this.host.suspend) this.suspend();
    else if (this.top && isLargeEnough(this.size)) {
      const { top } = this;
      // Clicks and offered keys come from the last frame, which earlier inputs of this burst may have outdated.
      if (top !== this.drawn || input.kind === 'click') this.draw();
      const meaning = () => [top.seat, bindingFor(top.bindings(), input)?.label].join();
      const before = meaning();
      this.notices = [];
      this.isStarting = false;
      this.attempt(() => this.dispatcher.dispatch(input));
      return this.top !== top || meaning() !== before;
    }
    return false;
  }

  private report(error: unknown): void {
    if (error instanceof Cancelled) return;
    if (!(error instanceof UserError)) throw error;
    if (!this.isStarting) return this.notify(error.message, 'bad');
    this.finish.reject(error);
    this.quit();
  }
}
