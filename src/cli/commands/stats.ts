import { findGame } from '../../games';
import { withProgress } from '../../plain/progress';
import { statsCsv, statsText } from '../../plain/stats';
import { catchingUp } from '../../play/backlog';
import { statsOf } from '../../play/stats';
import type { Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { formatFlag } from '../flags';
import { GAME_NAMES } from '../game-flags';
import { outputFlag, reportWriter, type OutputFlags } from '../output';
import { OUTPUTS } from '../output-kinds';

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
      const stats = statsOf(
        await withProgress(context.console, catchingUp(dataFolderOf(context), { grades: true })),
        only,
      );
      if (flags.format === 'json') return write([JSON.stringify(stats, null, 2)]);
      write(flags.format === 'csv' ? statsCsv(stats) : statsText(stats, context.isAscii));
    });
};
