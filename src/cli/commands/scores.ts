import { findGame } from '../../games';
import { scoreLines } from '../../plain/scores';
import { readScores } from '../../store/scores';
import type { Register } from '../context';
import { formatFlag } from '../flags';
import { GAME_NAMES } from '../game-flags';

export const register: Register = (program, context) => {
  program
    .command('scores')
    .description('show the five best and five fastest wins')
    .argument('[game]', GAME_NAMES)
    .addOption(formatFlag('text', 'json', 'csv'))
    .action((name: string | undefined, { format }: { format: string }) => {
      const wanted = name === undefined ? undefined : findGame(name).name;
      const tables = readScores(context.folder).filter(({ game }) => wanted === undefined || game === wanted);
      context.console.print(scoreLines(context.folder, tables, format));
    });
};
