import type { Benchmark } from '../../../arena/benchmark';
import { extremeGame } from '../../../arena/benchmark/extreme-game';
import type { ContestService } from '../../../arena/benchmark/service';
import { Thread } from '../../../core/host/thread';
import { grouped } from '../../../core/text';
import type { Recording } from '../../../replay/recording';
import type { Extreme } from '../../../stats/scoreboard';
import type { Shell } from '../../shell/shell';
import { progressScreen } from '../../shell/waiting';

/** Opens a contender's best or worst game so far as a replay. */
export function openGame(shell: Shell, benchmark: Benchmark, contender: number, extreme: Extreme): void {
  const thread = new Thread<ContestService>(shell.threads);
  const title = `The ${extreme} game of ${benchmark.plan.contenders[contender]!.name}`;
  const extent = benchmark.isComplete ? '' : ' so far';
  const show = (recording: Recording) => {
    shell.go({ screen: 'finished game', recording });
    shell.notify(`${title}${extent}: game ${grouped(recording.header.gameNumber)}.`);
  };
  shell.push({ ...progressScreen(title), close: () => thread.close() });
  shell.track(
    extremeGame(benchmark, thread, contender, extreme).then((task) => {
      shell.pop();
      shell.wait(title, task, show);
    }),
  );
}
