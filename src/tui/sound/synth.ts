export const SAMPLE_RATE = 22_050;

/** Notes are MIDI numbers, with null for a rest. Each voice spreads its notes evenly over the piece. */
export interface Piece {
  seconds: number;
  voices: readonly { notes: readonly (number | null)[]; volume: number }[];
}

const ATTACK_SECONDS = 0.005;
const WAV_HEADER_BYTES = 44;

/** A plucked tone that starts and ends at zero, so that neither a note nor a loop clicks. Never above 1. */
function pluck(note: number, time: number, length: number): number {
  const phase = 2 * Math.PI * 440 * 2 ** ((note - 69) / 12) * time;
  const envelope = Math.min(1, time / ATTACK_SECONDS) * (1 - time / length) ** 2;
  return envelope * (0.8 * Math.sin(phase) + 0.2 * Math.sin(2 * phase));
}

/** Mono, 16-bit PCM. The voices' volumes must not add up to more than 1. */
export function renderWav({ seconds, voices }: Piece): Buffer {
  const samples = Math.round(seconds * SAMPLE_RATE);
  const wav = Buffer.alloc(WAV_HEADER_BYTES + 2 * samples);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // the length of the format chunk
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples, 40);

  for (let sample = 0; sample < samples; sample++) {
    const time = sample / SAMPLE_RATE;
    let level = 0;
    for (const { notes, volume } of voices) {
      const length = seconds / notes.length;
      const index = Math.floor(time / length);
      const note = notes[index];
      if (typeof note === 'number') level += volume * pluck(note, time - index * length, length);
    }
    wav.writeInt16LE(Math.round(level * 32_767), WAV_HEADER_BYTES + 2 * sample);
  }
  return wav;
}
