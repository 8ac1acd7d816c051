import type { Game } from '../core/game';
import { modes } from '../games';
import type { Rival } from '../play/coach/rival';
import { LiveGame } from '../play/live/live-game';
import { catchingUp } from '../play/progress/backlog';
import { openingDaily } from '../play/progress/daily-game';
import type { Recording } from '../replay/recording';
import { loadingRecording } from '../store/recording-file';
import { openFile } from './open-file';
import { duelScreens } from './screens/duel';
import { meet } from './screens/duel/meet';
import { elsewhereScreens } from './screens/elsewhere';
import { FormScreen, type Form } from './screens/form';
import { soloScreens, type GameScreens } from './screens/game';
import { beginning, nameForm } from './screens/game/form';
import { LessonScreen } from './screens/learn/lesson';
import { LessonsScreen } from './screens/learn/lessons';
import { HomeScreen } from './screens/menu/home';
import { withOpening } from './screens/menu/opening';
import { settingsForm } from './screens/menu/settings';
import { DailyScreen } from './screens/progress/daily';
import { RecordScreen } from './screens/progress/record';
import { ScoresScreen } from './screens/progress/scores';
import { raceForm } from './screens/race/form';
import { inputNotesScreen } from './screens/race/input-notes';
import { WatchScreen } from './screens/race/watch';
import { LibraryScreen } from './screens/replay/library';
import { ReplayModel } from './screens/replay/model';
import { ReplayScreen } from './screens/replay/viewer';
import type { GameRequest, Route } from './shell/route';
import type { Shell } from './shell/shell';

function replay(shell: Shell, recording: Recording, path?: string, rival?: Rival): void {
  shell.push(new ReplayScreen(shell, new ReplayModel(shell, shell.folder, recording, path, rival)));
}

const MODE_SCREENS: Record<string, GameScreens> = { duel: duelScreens, elsewhere: elsewhereScreens };

const screensOf = ({ mode }: Game): GameScreens => (mode === undefined ? soloScreens : MODE_SCREENS[mode]!);

function openGame(shell: Shell, request: GameRequest, isDecided: boolean): void {
  const { game, options, name } = request;
  if (!isDecided || !options || game.question?.(options))
    // A mode's form offers the usual game too.
    return shell.push(
      new FormScreen(screensOf(modes.find((mode) => mode.name === game.name) ?? game).form(shell, request)),
    );
  if (game.asksName && name === undefined && shell.settings.current.name === '')
    return shell.push(new FormScreen(nameForm(shell, request)));
  shell.go(beginning(shell, { ...request, options }));
}

/** Opens the screen that a route names, over the present one. */
export function openRoute(shell: Shell, route: Route): void {
  const openForm = (form: Form) => shell.push(new FormScreen(form));
  switch (route.screen) {
    case 'home':
      return shell.push(new HomeScreen(shell));
    case 'library':
      return shell.push(new LibraryScreen(shell));
    case 'scores':
      return shell.push(new ScoresScreen(shell));
    case 'lessons':
      return shell.push(new LessonsScreen(shell));
    case 'lesson':
      return shell.push(new LessonScreen(shell, route.lesson));
    case 'daily':
      return shell.push(new DailyScreen(shell));
    case 'daily game':
      return shell.wait('Opening', openingDaily(shell.folder, shell.clock, route), (live) => {
        shell.go({ screen: 'play', live });
        if (live.objection !== undefined) shell.notify(`Not counted: ${live.objection}.`);
      });
    case 'record':
      return shell.wait('Reading your games', catchingUp(shell.folder, { grades: false }), (progress) =>
        shell.push(new RecordScreen(shell, progress)),
      );
    case 'settings':
      return openForm(settingsForm(shell));
    case 'race form':
      return openForm(raceForm(shell));
    case 'set up':
    case 'start': {
      const open = () => openGame(shell, route, route.screen === 'start');
      return route.hasOpening ? withOpening(shell, route.game, open) : open();
    }
    case 'begin':
      return screensOf(route.request.setup.game).begin(shell, route);
    case 'meet':
      return meet(shell, route.meeting);
    case 'play':
      return screensOf(route.live.recording.setup.game).play(shell, route.live);
    case 'resume':
      return shell.wait(
        'Resuming',
        LiveGame.resuming(shell.folder, shell.clock, route.path, route.game),
        (live) => shell.go({ screen: 'play', live }),
      );
    case 'replay':
      return shell.wait('Opening', loadingRecording(shell.folder.storage, route.path), ({ recording }) =>
        replay(shell, recording, route.path, route.rival),
      );
    case 'finished game':
      return replay(shell, route.recording);
    case 'file':
      return openFile(shell, route.path);
    case 'watch':
      shell.push(new WatchScreen(shell, route.benchmark));
      if (route.notes.length > 0)
        shell.push(inputNotesScreen(shell, route.notes, route.benchmark.plan.deals.setup));
  }
}
