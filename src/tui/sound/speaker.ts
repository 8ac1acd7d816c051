import type { PIECES } from './pieces';

export type PieceName = keyof typeof PIECES;

export interface Playback {
  /** False if it could not be played. Being stopped is no failure. */
  ended: Promise<boolean>;
  stop(): void;
}

/** The host's way of making sound. */
export interface Speaker {
  readonly hasPlayer: boolean;
  /** Undefined if no way is left. */
  play(name: PieceName): Playback | undefined;
  close(): void;
}
