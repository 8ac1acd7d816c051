import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Threads } from '../core/host/thread';
import { PACKAGE_ROOT } from './package-root';

/** Threads that run one of the bundle's scripts, which finds `workerData` in `node:worker_threads`. */
export function threadsRunning(script: string, workerData?: unknown): Threads {
  return {
    cores: availableParallelism(),
    start(onReply) {
      const worker = new Worker(join(PACKAGE_ROOT, 'dist', 'bundle', script), { workerData });
      worker.on('message', onReply).on('error', (error) => onReply({ error }));
      return { send: (request) => worker.postMessage(request), close: () => void worker.terminate() };
    },
  };
}

export const workerThreads = threadsRunning('worker.js');
