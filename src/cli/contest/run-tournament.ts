import { Tournament } from '../../arena/benchmark/tournament';
import { causeOf } from '../../core/errors';
import { STATUS_AFTER } from '../../core/host/signals';
import { ProgressBar } from '../../plain/io/progress-bar';
import type { Contender } from '../../play/contender';
import { describeFault } from '../../play/contender/fault';
import type { BenchmarkReport } from '../../stats/report';
import type { Context } from '../context';
import type { PlannedContest } from '.';
import type { BotHabits } from './bot-habits';
import { PerGameFile } from './per-game';
import { RecordFolder, type Keep } from './record-folder';

const FAULTS_SHOWN = 5;
const PROGRESS_MS = 120;

export interface KeepingFlags {
  perGame?: string;
  recordDir?: string;
  keep?: Keep;
}

function reportFaults(contenders: readonly Contender[], note: (...lines: string[]) => void): void {
  for (const contender of contenders) {
    let faults = 0;
    contender.onFault = (fault) => {
      if (++faults <= FAULTS_SHOWN || fault.isLast) note(...describeFault(contender.name, fault));
      else if (faults === FAULTS_SHOWN + 1) note(`${contender.name}: further faults are only counted.`);
    };
  }
}

/** Plays it out with a progress bar, and keeps its games as the flags ask. Ctrl-C publishes what has been measured. */
export async function runTournament(
  context: Context,
  { plan }: PlannedContest,
  { perGame, recordDir, keep = 'all', seed }: KeepingFlags & { seed?: string },
  publish: (report: BenchmarkReport) => void,
  habits?: BotHabits,
): Promise<void> {
  const tournament = new Tournament(plan);
  const names = plan.contenders.map(({ name }) => name);
  const progress = new ProgressBar(context.console.streams.stderr);
  const note = (...lines: string[]) => {
    progress.clear();
    context.console.note(...lines);
  };
  // A full disk costs the file, and not the run.
  const onFailure = (error: unknown) => {
    note(`gridseek: ${causeOf(error)}. Nothing more is written there.`);
    context.exitStatus ||= 1;
  };
  const games =
    recordDir === undefined ? undefined : new RecordFolder(recordDir, keep, plan.deals, names, onFailure);
  const rows = perGame === undefined ? undefined : new PerGameFile(perGame, names, onFailure);

  context.onInterrupt = () => {
    context.exitStatus = STATUS_AFTER.SIGINT;
    tournament.stop();
    games?.stop();
  };
  reportFaults(plan.contenders, note);
  if (seed === undefined) note(`Seed: ${plan.deals.seed}`);
  // By the clock, because one game on a large board can take minutes.
  const ticker = setInterval(() => progress.update(tournament.progress), PROGRESS_MS);
  try {
    await tournament.run({
      onRows: rows?.add.bind(rows),
      onOutsideGame(game, cost) {
        games?.addOutsideGame(game, cost);
        habits?.add(game, cost);
      },
    });
  } finally {
    clearInterval(ticker);
    progress.clear();
    rows?.close();
  }
  if (tournament.leftOut.length > 0) note(`Stopped too soon to rank: ${tournament.leftOut.join(', ')}.`);

  try {
    publish(tournament.report());
  } finally {
    await games?.complete(tournament.benchmark, new ProgressBar(context.console.streams.stderr));
    if (games) note(games.summary);
  }
}
