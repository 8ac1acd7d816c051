import { DataError } from '../core/errors';
import type { Reply, Threads } from '../core/host/thread';

/** From its source, because a page that is opened from disk can load no other file. */
export function webWorkers(source: string): Threads {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  return {
    // One core is left for the keys.
    cores: Math.max(1, (navigator.hardwareConcurrency || 2) - 1),
    start(onReply) {
      const worker = new Worker(url);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
      worker.onerror = () =>
        onReply({ error: new DataError('This browser would not run the strategies in a Web Worker.') });
      return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
    },
  };
}
