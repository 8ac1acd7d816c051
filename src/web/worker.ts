// What a Web Worker runs.
import { workerService } from '../arena/worker-service';
import { answer, type Request } from '../core/host/thread';

const service = workerService();
self.onmessage = ({ data }: MessageEvent<Request>) => self.postMessage(answer(service, data));
