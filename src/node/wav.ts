import { renderSamples, SAMPLE_RATE, type Piece } from '../tui/sound/synth';

const WAV_HEADER_BYTES = 44;

/** Mono, 16-bit PCM. */
export function renderWav(piece: Piece): Buffer {
  const levels = renderSamples(piece);
  const samples = levels.length;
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

  levels.forEach((level, sample) =>
    wav.writeInt16LE(Math.round(level * 32_767), WAV_HEADER_BYTES + 2 * sample),
  );
  return wav;
}
