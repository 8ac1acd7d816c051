import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Threads } from '../core/thread';
import { PACKAGE_ROOT } from './package-root';

export const workerThreads: Threads = {
  cores: availableParallelism(),
  start(onReply) {
    const worker = new Worker(join(PACKAGE_ROOT, 'dist', 'bundle', 'worker.js'));
    worker.on('message', onReply).on('error', (error) => onReply({ error }));
    return { send: (request) => worker.postMessage(request), close: () => void worker.terminate() };
  },
};
