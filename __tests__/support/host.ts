import { workerService } from '../../src/arena/worker-service';
import { answer } from '../../src/core/host/thread';

/** Time that passes only when a test says so. */
export class ManualClock {
  time = 0;
  pending = new Set<{ at: number; action: () => void }>();

  /** How much later each reading is. Above 0, work seems slow, and is done in slices. */
  costOfReading = 0;

  now() {
    return (this.time += this.costOfReading);
  }

  pause() {
    return new Promise((resolve) => setImmediate(resolve));
  }

  after(ms, action) {
    const timer = { at: this.time + ms, action };
    this.pending.add(timer);
    return () => void this.pending.delete(timer);
  }

  async advance(ms, settle = async () => {}) {
    const end = this.time + ms;
    for (;;) {
      const [next] = [...this.pending].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.pending.delete(next);
      this.time = Math.max(this.time, next.at);
      next.action();
      await settle();
    }
    this.time = Math.max(this.time, end);
  }
}

/** Workers that run on this thread, from the source. While `isStalled`, they are deep in thought and never answer. */
export class InlineThreads {
  cores = 1;
  running = 0;
  isStalled = false;

  start(onReply) {
    const service = workerService();
    this.running++;
    let isOpen = true;
    return {
      send: (request) => {
        if (!this.isStalled) setImmediate(() => isOpen && onReply(answer(service, request)));
      },
      close: () => {
        if (isOpen) this.running--;
        isOpen = false;
      },
    };
  }
}
