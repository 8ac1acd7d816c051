import { findGame } from '../../games';
import { scoreLines } from '../../plain/reports/scores';
import { readScores } from '../../store/scores';
import type { Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { formatFlag } from '../flags';
import { GAME_NAMES } from '../flags/game-flags';
import { outputFlag, reportWriter, type OutputFlags } from '../output';
import { OUTPUTS } from '../output/kinds';

export const register: Register = (program, context) => {
  program
    .command('scores')
    .description('show the five best and five fastest wins')
    .argument('[game]', GAME_NAMES)
    .addOption(formatFlag('text', 'json', 'csv'))
    .addOption(outputFlag())
    .action((name: string | undefined, flags: OutputFlags) => {
      const write = reportWriter(context, OUTPUTS.scores, flags);
      const folder = dataFolderOf(context);
      const wanted = name === undefined ? undefined : findGame(name).name;
      const tables = readScores(folder).filter(({ game }) => wanted === undefined || game === wanted);
      write(scoreLines(folder, tables, flags.format));
    });
};
