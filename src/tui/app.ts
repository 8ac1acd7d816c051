import { UserError } from '../core/errors';
import type { Line, Tone } from '../core/picture';
import { STATUS_AFTER } from '../core/signals';
import type { DataFolder } from '../store/data-folder';
import { SettingsStore } from '../store/settings';
import { drawFooter, drawHeading, drawNotices } from './chrome';
import { InputDecoder } from './input';
import type { Input } from './input';
import { splitDown } from './rect';
import { Samples } from './samples';
import type { Binding, Screen } from './screen';
import { Jukebox } from './sound/jukebox';
import { Stage } from './stage';
import { Terminal } from './terminal';
import type { TerminalOptions } from './terminal';
import { chooseTheme } from './theme';
import { Alarm } from './timers';
import type { Timers } from './timers';

export interface AppOptions {
  terminal: TerminalOptions;
  folder: DataFolder;
  env: NodeJS.ProcessEnv;
  animation: boolean;
  sound?: boolean;
  timers: Timers;
  /** The most worker threads that a benchmark may start. */
  threads: number;
  /** How many games the efficiency chart's means are taken over. */
  sampleGames: number;
  /** Stops the process, and returns when it is continued. */
  stopProcess?: () => void;
}

const MINIMUM = { width: 60, height: 20 };
const FRAME_MS = 33;

/** The dashboard's frame: a stack of screens, one router for every input, and the drawing of each frame. */
export class App {
  /** The data folder, with its notes shown on screen. */
  readonly folder: DataFolder;
  readonly settings: SettingsStore;
  readonly jukebox: Jukebox;
  /** Resolves with the exit status, once the terminal is restored. */
  readonly finished: Promise<number>;

  readonly samples: Samples = new Samples(this);

  private readonly terminal: Terminal;
  private readonly stage: Stage;
  private readonly decoder = new InputDecoder();
  private readonly stack: Screen[] = [];
  private readonly tasks = new Set<Promise<unknown>>();
  private readonly nextFrame: Alarm;
  private readonly unfinishedInput: Alarm;
  private notices: Line[] = [];
  private active: Screen | undefined;
  private isOpen = true;
  private finish!: (status: number) => void;

  constructor(readonly options: AppOptions) {
    this.finished = new Promise((resolve) => (this.finish = resolve));
    this.nextFrame = new Alarm(options.timers);
    this.unfinishedInput = new Alarm(options.timers);
    this.folder = {
      path: options.folder.path,
      notify: (message) => this.notify(message, 'warn'),
      now: () => options.timers.now(),
    };
    this.settings = new SettingsStore(this.folder);
    this.terminal = new Terminal(options.terminal);
    this.stage = new Stage(this.terminal, this.theme);
    this.jukebox = new Jukebox({
      ...options,
      isOn: options.sound ?? this.settings.current.sound,
      notify: (message) => this.notify(message, 'warn'),
      bell: () => this.terminal.bell(),
    });
    options.terminal.input.on('data', this.onData).on('end', () => this.quit(STATUS_AFTER.SIGHUP));
    this.terminal.screen.on('resize', () => this.draw());
  }

  get top(): Screen | undefined {
    return this.stack.at(-1);
  }

  push(screen: Screen): void {
    if (!this.isOpen) return screen.close?.();
    this.stack.push(screen);
    this.redraw();
  }

  pop(): void {
    const screen = this.stack.pop();
    if (screen === this.active) this.activate(undefined);
    screen?.close?.();
    this.redraw();
  }

  replace(screen: Screen): void {
    this.pop();
    this.push(screen);
  }

  showHelp(): void {
    const { helpScreen } = require('./screens/help') as typeof import('./screens/help');
    const screen = this.top!;
    this.push(helpScreen(this, this.bindings(screen), screen.manual?.() ?? []));
  }

  /** Closes every screen above the home screen. */
  goHome(): void {
    while (this.stack.length > 1) this.pop();
  }

  /** Shown until the next key. */
  notify(text: string, tone: Tone = 'accent'): void {
    if (!this.notices.some((notice) => notice.text === text)) this.notices.push({ text, tone });
    this.redraw();
  }

  /** Asks for a frame soon. Any number of requests share one. */
  redraw(): void {
    if (this.isOpen && !this.nextFrame.isSet) this.nextFrame.set(FRAME_MS, () => this.draw());
  }

  /** Work in the background. A user's error in it becomes a notice, and any other is a crash. */
  track(work: Promise<unknown>): void {
    const task = work.catch((error: unknown) => this.report(error)).finally(() => this.tasks.delete(task));
    this.tasks.add(task);
    void task.then(() => this.redraw());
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
    this.activate(this.fits ? this.visible[0] : undefined);
    this.nextFrame.clear();
    this.terminal.frame(() => this.paint());
  }

  suspend(): void {
    const { stopProcess } = this.options;
    if (!stopProcess) return;
    this.activate(undefined);
    this.terminal.leave();
    stopProcess();
    this.terminal.enter();
    this.draw();
  }

  quit(status = 0): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.nextFrame.clear();
    this.unfinishedInput.clear();
    this.options.terminal.input.off('data', this.onData).pause();
    this.terminal.close();
    while (this.top) this.pop();
    this.jukebox.close();
    this.samples.close();
    this.finish(status);
  }

  private get theme() {
    return chooseTheme(this.settings.current.theme, this.options.terminal.colours, this.options.env);
  }

  /** The screen in front, and the dialogs over it. */
  private get visible(): Screen[] {
    return this.stack.slice(this.stack.findLastIndex((screen) => !screen.isOverlay));
  }

  private get fits(): boolean {
    const { width, height } = this.terminal.size;
    return width >= MINIMUM.width && height >= MINIMUM.height;
  }

  private activate(screen: Screen | undefined): void {
    if (screen === this.active) return;
    this.active?.setActive?.(false);
    this.active = screen;
    screen?.setActive?.(true);
  }

  /** A screen's own keys, then those that every screen has unless it has taken them. */
  private bindings(screen: Screen): Binding[] {
    const own = screen.bindings();
    const taken = new Set(own.flatMap(({ keys }) => keys));
    const help = { keys: screen.isTyping ? ['f1'] : ['?', 'f1'], label: 'help', run: () => this.showHelp() };
    const leave =
      this.stack.length > 1
        ? { keys: ['esc', 'q'], label: 'back', run: () => this.pop() }
        : { keys: ['q'], label: 'quit', run: () => this.quit() };
    const common = (screen.isOverlay ? [leave] : [help, leave])
      .filter(({ keys }) => !taken.has(keys[0]!))
      .map((binding) => ({ ...binding, keys: binding.keys.filter((key) => !taken.has(key)) }));
    return [...own, ...common];
  }

  private paint(): void {
    const { stage, visible, top } = this;
    const whole = { x: 0, y: 0, ...this.terminal.size };
    stage.begin(this.theme);
    if (!this.fits || !top) {
      const text = `Too small: gridseek needs ${MINIMUM.width}x${MINIMUM.height}. Your game is safe.`;
      stage.canvas(whole).paragraphs(0, [{ text }]);
      return;
    }
    const [heading, area, footer] = splitDown(whole, [1, 0, 1]);
    for (const screen of visible) {
      stage.clearTargets();
      screen.draw(stage, area);
    }
    drawHeading(stage.canvas(heading), visible[0]!.heading?.() ?? ['']);
    drawFooter(stage.canvas(footer), this.bindings(top));
    drawNotices(stage.canvas(area), this.notices);
  }

  private readonly onData = (bytes: Buffer): void => {
    this.handleAll(this.decoder.push(bytes));
    const { patienceMs } = this.decoder;
    if (patienceMs === undefined || !this.isOpen) this.unfinishedInput.clear();
    else this.unfinishedInput.set(patienceMs, () => this.handleAll(this.decoder.flush()));
  };

  private handleAll(inputs: Input[]): void {
    inputs.forEach((input, index) => {
      // A click must meet what the inputs before it have put on the screen.
      if (input.kind === 'click' && index > 0) this.draw();
      try {
        if (this.isOpen) this.handle(input);
      } catch (error) {
        this.report(error);
      }
    });
    if (inputs.length > 0) this.draw();
  }

  private handle(input: Input): void {
    const key = input.kind === 'key' ? input.key : undefined;
    if (key === 'ctrl-c') return this.quit(STATUS_AFTER.SIGINT);
    if (key === 'ctrl-z') return this.suspend();
    const { top } = this;
    if (!top || !this.fits) return;
    this.activate(this.visible[0]);
    this.notices = [];
    if (top.intercept?.(input) || input.kind === 'paste') return;
    if (input.kind === 'click') return this.stage.click(input.x, input.y);

    const wanted = input.kind === 'wheel' ? input.direction : input.key;
    const binding = this.bindings(top).find(({ keys }) => keys.includes(wanted));
    if (binding?.unavailable !== undefined) this.notify(binding.unavailable);
    else binding?.run();
  }

  private report(error: unknown): void {
    if (!(error instanceof UserError)) throw error;
    this.notify(error.message, 'bad');
  }
}
