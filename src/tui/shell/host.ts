import type { Clock } from '../../core/host/clock';
import type { Network } from '../../core/host/network';
import type { Storage } from '../../core/host/storage';
import type { Threads } from '../../core/host/thread';
import type { Programs } from '../../play/contender/programs';
import type { Settings } from '../../store/settings';
import type { Speaker } from '../sound/speaker';
import type { Tty } from '../terminal/tty';

/** All that the dashboard needs of the place where it runs. What a host leaves out is absent from the screens. */
export interface Host {
  tty: Tty;
  storage: Storage;
  clock: Clock;
  threads: Threads;
  openSpeaker: () => Speaker;
  /** Puts text on the clipboard. A terminal never says whether it took it, so there it is only `sent`. */
  copy(text: string): Promise<'copied' | 'sent' | 'shown instead'>;
  /** Gives the user a picture, and returns what to call it. */
  saveGif(name: string, gif: Uint8Array<ArrayBuffer>): string;
  /** The input file that the form offers. */
  inputFile: string;
  /** For outside bots. */
  programs?: Programs;
  /** For a game with a friend on another machine. */
  network?: Network;
  /** Where the user's files cannot be named by a path. */
  files?: { choose(): void; download(name: string, text: string): void };
  canQuit?: boolean;
  /** Stops the program, and returns when it is continued. */
  suspend?: () => void;
  /** Told after every frame whether text is being typed, where to come back to after a reload, and the chosen theme. */
  onFrame?(state: { isTyping: boolean; bookmark: string | undefined; theme: Settings['theme'] }): void;
}
