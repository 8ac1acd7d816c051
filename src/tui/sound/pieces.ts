import type { Cue, Tune } from '../../core/display/presentation';
import type { Piece } from './synth';

const SEARCH = [0, 3, 5, 7, 10, 7, 5, 3, 0, 5, 7, 12, 10, 7, 3, 5];
const HOMEWARD = [0, 4, 7, 12, 9, 7, 4, 7, 5, 9, 12, 9, 7, 4, 2, 4];
const BATTLE = [0, 0, 6, 0, 7, 0, 6, 5, 0, 0, 6, 0, 10, 7, 6, 3];
const BASS = [0, 0, 5, 7];

function tune(melody: readonly number[], root: number, notesPerSecond: number): Piece {
  return {
    seconds: melody.length / notesPerSecond,
    voices: [
      { notes: melody.map((step) => root + step), volume: 0.35 },
      { notes: BASS.map((step) => root - 12 + step), volume: 0.15 },
    ],
  };
}

const jingle = (seconds: number, ...notes: number[]): Piece => ({
  seconds,
  voices: [{ notes, volume: 0.5 }],
});

/** The warmer the search, the faster and higher its tune. */
export const PIECES: Record<Tune | Cue, Piece> = {
  cold: tune(SEARCH, 57, 2.5),
  warm: tune(SEARCH, 64, 4),
  hot: tune(SEARCH, 72, 6.5),
  homeward: tune(HOMEWARD, 67, 5),
  battle: tune(BATTLE, 55, 7),
  hit: jingle(0.3, 76, 83),
  bump: jingle(0.2, 45),
  fall: jingle(0.6, 72, 67, 62, 57, 52, 47),
  tip: jingle(0.25, 81, 79),
  win: jingle(0.9, 72, 76, 79, 84, 79, 84),
  loss: jingle(1, 62, 61, 60, 55),
};
