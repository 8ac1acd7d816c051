import { Alarm, type Clock } from '../../core/host/clock';
import { InputDecoder, type Input } from '../terminal/input';
import { RepeatGuard } from './repeat-guard';

/** From a terminal's bytes to the inputs that should act. */
export class Keyboard {
  private readonly decoder = new InputDecoder();
  private readonly guard: RepeatGuard;
  private readonly unfinished: Alarm;
  private isInBurst = false;
  private isClosed = false;

  /** `act` returns whether the input would now mean something else. `done` follows each burst of inputs. */
  constructor(
    clock: Clock,
    private readonly handler: { act(input: Input): boolean; done(): void },
  ) {
    this.unfinished = new Alarm(clock);
    this.guard = new RepeatGuard(clock, (input) => {
      const hasChanged = !this.isClosed && handler.act(input);
      if (!this.isInBurst) handler.done();
      return hasChanged;
    });
  }

  /** Whether an input has arrived that may yet act. */
  get isWaiting(): boolean {
    return this.unfinished.isSet || this.guard.isWaiting;
  }

  push(bytes: Uint8Array): void {
    this.take(this.decoder.push(bytes));
    const { patienceMs } = this.decoder;
    if (patienceMs === undefined || this.isClosed) this.unfinished.clear();
    else this.unfinished.set(patienceMs, () => this.take(this.decoder.flush()));
  }

  close(): void {
    this.isClosed = true;
    this.unfinished.clear();
    this.guard.close();
  }

  private take(inputs: Input[]): void {
    this.isInBurst = true;
    for (const input of inputs) if (!this.isClosed) this.guard.push(input);
    this.isInBurst = false;
    if (inputs.length > 0) this.handler.done();
  }
}
