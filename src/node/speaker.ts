import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { PIECES } from '../tui/sound/pieces';
import type { PieceName, Playback, Speaker } from '../tui/sound/speaker';
import { spawnChild } from './program/child-process';
import { renderWav } from './wav';

const PLAYERS: Record<string, (file: string) => string[]> = {
  afplay: (file) => [file],
  paplay: (file) => [file],
  aplay: (file) => ['-q', file],
  ffplay: (file) => ['-nodisp', '-autoexit', '-loglevel', 'quiet', file],
  'powershell.exe': (file) => [
    ...['-NoProfile', '-Command'],
    `(New-Object Media.SoundPlayer '${file.replaceAll("'", "''")}').PlaySync()`,
  ],
};

/** Plays pieces through the first of the system's players that works. */
export class SystemSpeaker implements Speaker {
  private players: { path: string; argsFor: (file: string) => string[] }[];
  private folder: string | undefined;

  constructor(searchPath: string) {
    const folders = searchPath.split(delimiter).filter(Boolean);
    this.players = Object.entries(PLAYERS).flatMap(([name, argsFor]) => {
      const path = folders.map((folder) => join(folder, name)).find(existsSync);
      return path === undefined ? [] : [{ path, argsFor }];
    });
  }

  get hasPlayer(): boolean {
    return this.players.length > 0;
  }

  /** Undefined if no player is left. One that fails, as without a sound device, is not tried again. */
  play(name: PieceName): Playback | undefined {
    const [player] = this.players;
    const file = player && this.fileOf(name);
    if (!player || file === undefined) return undefined;
    const { child, kill } = spawnChild(player.path, player.argsFor(file));
    child.stdout.resume();
    child.stderr.resume();
    let isStopped = false;
    const ended = new Promise<boolean>((resolve) => {
      child.on('error', () => resolve(false)).on('exit', (status) => resolve(isStopped || status === 0));
    }).then((worked) => {
      if (!worked) this.players = this.players.filter((other) => other !== player);
      return worked;
    });
    const stop = () => {
      isStopped = true;
      kill();
    };
    return { ended, stop };
  }

  close(): void {
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
  }

  private fileOf(name: PieceName): string | undefined {
    try {
      const file = join((this.folder ??= mkdtempSync(join(tmpdir(), 'gridseek-'))), `${name}.wav`);
      if (!existsSync(file)) writeFileSync(file, renderWav(PIECES[name]));
      return file;
    } catch {
      // With nowhere to write, the bell is all that is left.
      this.players = [];
      return undefined;
    }
  }
}
