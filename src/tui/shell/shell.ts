import type { Tone } from '../../core/display/tone';
import type { Task } from '../../core/host/task';
import type { Background } from '../../play/background';
import type { BotSpec } from '../../play/contender/programs';
import type { DataFolder } from '../../store/data-folder';
import type { SettingsStore } from '../../store/settings';
import type { Jukebox } from '../sound/jukebox';
import type { Theme } from '../terminal/theme';
import type { Host } from './host';
import type { Route } from './route';
import type { Screen } from './screen';

/** What a screen can ask of the dashboard around it. */
export interface Shell extends Background {
  readonly host: Host;
  /** The data folder, with its notes shown on screen. */
  readonly folder: DataFolder;
  readonly settings: SettingsStore;
  readonly jukebox: Jukebox;
  readonly isAnimated: boolean;
  /** Whether the screens are closing because their page is, which may open again on its bookmark. */
  readonly isPuttingAway: boolean;
  readonly size: { width: number; height: number };
  readonly theme: Theme;
  /** Opens a place over this screen. */
  go(route: Route): void;
  /** Opens a place instead of this screen. */
  replace(route: Route): void;
  /** Closes every screen above the home screen. */
  goHome(): void;
  /** Closes whatever is open over a screen. */
  returnTo(screen: Screen): void;
  /** The bots that have been named in this run. */
  readonly bots: BotSpec[];
  /** For a screen's own dialogs. */
  push(screen: Screen): void;
  pop(): void;
  /** Runs a task, behind a progress bar if it is long. Esc abandons it. */
  wait<T>(title: string, task: Task<T>, onDone?: (result: T) => void): void;
  /** Shown until the next key. */
  notify(text: string, tone?: Tone): void;
  /** A frame at once, for an animation that keeps its own time. */
  draw(): void;
  showHelp(): void;
  /** Leaves the dashboard or, where there is no leaving it, goes home. */
  leave(): void;
}
