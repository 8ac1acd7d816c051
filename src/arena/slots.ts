/** Lets only so many pieces of work go on at once. The rest wait their turn, in order. */
export class Slots {
  private readonly waiting: (() => void)[] = [];

  constructor(private free: number) {}

  async hold<T>(work: () => Promise<T>): Promise<T> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }
}

/** Works on so many items at once. After a failure no more are begun, and it is thrown once the rest have ended. */
export async function eachAtOnce<T>(
  items: readonly T[],
  jobs: number,
  work: (item: T, index: number) => Promise<void>,
): Promise<void> {
  const slots = new Slots(jobs);
  const failures: unknown[] = [];
  const attempt = async (item: T, index: number) => {
    if (failures.length === 0) await work(item, index).catch((error: unknown) => failures.push(error));
  };
  await Promise.all(items.map((item, index) => slots.hold(() => attempt(item, index))));
  if (failures.length > 0) throw failures[0];
}
