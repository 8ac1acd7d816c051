export const SAMPLE_RATE = 22_050;

/** Notes are MIDI numbers, with null for a rest. Each voice spreads its notes evenly over the piece. */
export interface Piece {
  seconds: number;
  voices: readonly { notes: readonly (number | null)[]; volume: number }[];
}

const ATTACK_SECONDS = 0.005;

/** A plucked tone that starts and ends at zero, so that neither a note nor a loop clicks. Never above 1. */
function pluck(note: number, time: number, length: number): number {
  const phase = 2 * Math.PI * 440 * 2 ** ((note - 69) / 12) * time;
  const envelope = Math.min(1, time / ATTACK_SECONDS) * (1 - time / length) ** 2;
  return envelope * (0.8 * Math.sin(phase) + 0.2 * Math.sin(2 * phase));
}

/** Mono, from -1 to 1. The voices' volumes must not add up to more than 1. */
export function renderSamples({ seconds, voices }: Piece): Float32Array {
  return new Float32Array(Math.round(seconds * SAMPLE_RATE)).map((_, sample) => {
    const time = sample / SAMPLE_RATE;
    let level = 0;
    for (const { notes, volume } of voices) {
      const length = seconds / notes.length;
      const index = Math.floor(time / length);
      const note = notes[index];
      if (typeof note === 'number') level += volume * pluck(note, time - index * length, length);
    }
    return level;
  });
}
