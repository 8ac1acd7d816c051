import { parseInteger } from '../../core/game/options';
import { lessonLines, teachPlain } from '../../plain/dialogue/lessons';
import { Attempt } from '../../play/lessons/attempt';
import { LESSONS } from '../../play/lessons/catalogue';
import { readProgress } from '../../store/progress';
import type { Register } from '../context';
import { dataFolderOf } from '../data-folder';
import { openDashboard } from '../open-dashboard';

export const register: Register = (program, context) => {
  program
    .command('learn')
    .description('take a short lesson in searching')
    .argument('[N]', `from 1 to ${LESSONS.length}; without it, the list`)
    .action((number: string | undefined) => {
      const lesson =
        number === undefined ? undefined : LESSONS[parseInteger('the lesson', number, 1, LESSONS.length) - 1];
      if (!context.isPlain)
        return openDashboard(context, lesson ? { screen: 'lesson', lesson } : { screen: 'lessons' });
      const folder = dataFolderOf(context);
      return lesson
        ? teachPlain(context.console, new Attempt(lesson, folder))
        : context.console.print(lessonLines(readProgress(folder)));
    });
};
