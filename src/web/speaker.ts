import { PIECES } from '../tui/sound/pieces';
import type { PieceName, Playback, Speaker } from '../tui/sound/speaker';
import { renderSamples, SAMPLE_RATE } from '../tui/sound/synth';

const FIRST_TOUCHES = ['keydown', 'pointerup'];

export class WebAudioSpeaker implements Speaker {
  private readonly context = typeof AudioContext === 'undefined' ? undefined : new AudioContext();
  private readonly buffers = new Map<PieceName, AudioBuffer>();
  readonly hasPlayer = this.context !== undefined;

  constructor() {
    // A browser keeps a page silent until it has been touched.
    for (const type of FIRST_TOUCHES)
      addEventListener(type, () => void this.context?.resume(), { once: true, capture: true });
  }

  play(name: PieceName): Playback | undefined {
    const { context } = this;
    if (!context) return undefined;
    const source = new AudioBufferSourceNode(context, { buffer: this.bufferOf(name) });
    source.connect(context.destination);
    source.start();
    return {
      ended: new Promise((resolve) => (source.onended = () => resolve(true))),
      stop: () => source.stop(),
    };
  }

  close(): void {
    void this.context?.close();
  }

  private bufferOf(name: PieceName): AudioBuffer {
    let buffer = this.buffers.get(name);
    if (!buffer) {
      const samples = renderSamples(PIECES[name]);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.getChannelData(0).set(samples);
      this.buffers.set(name, buffer);
    }
    return buffer;
  }
}
