// What a strategy module's thread runs.
import { parentPort, workerData } from 'node:worker_threads';
import { answer, type Request } from '../core/host/thread';
import { printable } from '../core/text';
import { describeValue, loadStrategy } from './module/loader';
import { moduleService, type ModuleSpec } from './module/service';

const PRINTED = { linesKept: 100, lineLength: 200 };

const printed: string[] = [];

function print(text: unknown): boolean {
  const lines = String(text).trimEnd().split('\n').slice(-PRINTED.linesKept);
  printed.push(...lines.map((line) => printable(line.slice(0, PRINTED.lineLength))));
  printed.splice(0, printed.length - PRINTED.linesKept);
  return true;
}

// What it prints would land among the results, or across the dashboard. It counts as a bot's stderr instead.
process.stdout.write = process.stderr.write = print;
process.on('uncaughtException', (error) => print(describeValue(error)));
process.exit = () => {
  throw new Error('process.exit() was called');
};

const spec = workerData as ModuleSpec;
void loadStrategy(spec.path).then((loaded) => {
  const service = moduleService(spec, loaded, printed);
  parentPort!.on('message', (request: Request) => parentPort!.postMessage(answer(service, request)));
});
