import { Cancelled } from '../../core/errors';
import { runInSlices, type Task } from '../../core/host/task';
import { Thread } from '../../core/host/thread';
import type { DataFolder } from '../../store/data-folder';
import { addProgress, type ProgressEntry } from '../../store/progress';
import type { Background } from '../background';
import type { CoachService } from '../coach/service';
import { finishedGame, gamesBesides } from './backlog';
import { gradedIn } from './record';

/** Grades the saved games that have no grade yet, on a worker, so that the record can be read meanwhile. */
export class LateGrading {
  /** How many games are still to be graded. */
  left = 0;
  private readonly thread: Thread<CoachService>;
  private isClosed = false;

  /** Each grade is added to `progress`, and then `onGraded` is called. */
  constructor(
    private readonly background: Background,
    private readonly folder: DataFolder,
    private readonly progress: ProgressEntry[],
    private readonly onGraded: () => void,
  ) {
    this.thread = new Thread(background.threads);
    background.track(this.gradeAll());
  }

  close(): void {
    this.isClosed = true;
    this.thread.close();
  }

  private async gradeAll(): Promise<void> {
    const { background, folder, progress } = this;
    const run = <T>(task: Task<T>) =>
      runInSlices(task, background.clock, () => {
        if (this.isClosed) throw new Cancelled();
      });
    const graded = gradedIn(progress);
    const due = await run(gamesBesides(folder, (id) => graded.has(id)));
    for (this.left = due.length; this.left > 0; this.left--) {
      background.redraw();
      const recording = await run(finishedGame(folder, due.at(-this.left)!));
      if (!recording) continue;
      const { header, lines } = recording;
      const entry = await this.thread.call('gradeForRecord', header, lines);
      addProgress(folder, [entry]);
      progress.push(entry);
      this.onGraded();
    }
    this.close();
  }
}
