// What a worker thread runs.
import { parentPort } from 'node:worker_threads';
import { workerService } from '../arena/worker-service';
import { answer, type Request } from '../core/host/thread';

const service = workerService();
parentPort!.on('message', (request: Request) => parentPort!.postMessage(answer(service, request)));
