import type { Clock } from './clock';

/** Long work in short steps, so that it can show progress and be stopped. It yields the share that is done. */
export type Task<T> = Generator<number, T, void>;

/** For a task that cannot tell how long it is. */
export const UNKNOWN_SHARE = NaN;

/** Short enough that a key never feels late. */
const SLICE_MS = 20;

/** All at once, where nobody is waiting to be answered. */
export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** One stage of a longer task, whose progress runs between these two shares. */
export function* portion<T>(task: Task<T>, from: number, to: number): Task<T> {
  try {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      yield from + (to - from) * step.value;
    }
  } finally {
    abandon(task);
  }
}

/** Stops a task, which then lets go of its files and locks. */
export function abandon(task: Task<unknown>): void {
  task.return(undefined);
}

export function runSlice<T>(task: Task<T>, clock: Clock): IteratorResult<number, T> {
  const deadline = clock.now() + SLICE_MS;
  let step = task.next();
  // Two steps at least, so that a task of one slow step is over in its first slice.
  if (!step.done) step = task.next();
  while (!step.done && clock.now() < deadline) step = task.next();
  return step;
}

/** Pauses between slices. `onProgress` stops the task by throwing. */
export async function runInSlices<T>(
  task: Task<T>,
  clock: Clock,
  onProgress?: (share: number) => void,
): Promise<T> {
  try {
    for (;;) {
      const step = runSlice(task, clock);
      if (step.done) return step.value;
      await clock.pause();
      onProgress?.(step.value);
    }
  } finally {
    abandon(task);
  }
}

/** For a loop that awaits nothing real. Awaiting this pauses, but only once in a slice. */
export function pacer(clock: Clock): () => Promise<void> {
  let deadline = clock.now() + SLICE_MS;
  return async () => {
    if (clock.now() < deadline) return;
    await clock.pause();
    deadline = clock.now() + SLICE_MS;
  };
}
