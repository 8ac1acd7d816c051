import { findGame } from '../../games';
import { withProgress } from '../../plain/io/progress-bar';
import { countLines, skillLines, statsCsv, statsJson } from '../../plain/reports/stats';
import { catchingUp } from '../../play/progress/backlog';
import { statsOf } from '../../play/progress/stats';
import { streakOf } from '../../play/progress/streak';
import type { Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { formatFlag } from '../flags';
import { GAME_NAMES } from '../flags/game-flags';
import { outputFlag, reportWriter, type OutputFlags } from '../output';
import { OUTPUTS } from '../output/kinds';

export const register: Register = (program, context) => {
  program
    .command('stats')
    .description('show your record: games, duels, stars and the streak')
    .argument('[game]', GAME_NAMES)
    .addOption(formatFlag('text', 'json', 'csv'))
    .addOption(outputFlag())
    .action(async (name: string | undefined, flags: OutputFlags) => {
      const only = name === undefined ? undefined : findGame(name);
      const write = reportWriter(context, OUTPUTS.stats, flags);
      const folder = dataFolderOf(context);
      const progress = await withProgress(context.console, catchingUp(folder, { grades: false }));
      const streak = streakOf(folder, progress);
      const counts = countLines(statsOf(progress, streak, only));
      // Grading can take a while, and a person need not wait for it to see the counts.
      const isRead = flags.format === 'text' && flags.output === undefined;
      if (isRead) write(counts);
      const graded = await withProgress(context.console, catchingUp(folder, { grades: true }));
      const stats = statsOf(graded, streak, only);
      if (flags.format === 'json') write([statsJson(stats)]);
      else if (flags.format === 'csv') write(statsCsv(stats));
      else write([...(isRead ? [] : counts), ...skillLines(stats, context.isAscii)]);
    });
};
