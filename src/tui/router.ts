import { opponentOf } from '../arena/opponent';
import { duel, isDuel } from '../games/battleship/duel';
import { catchingUp } from '../play/backlog';
import { openingDaily } from '../play/daily-game';
import { placersOf, startDuel } from '../play/duel';
import { DuelModel } from '../play/duel-model';
import { LiveGame } from '../play/live-game';
import { PlayModel } from '../play/play-model';
import { ReplayModel } from '../play/replay-model';
import type { Recording } from '../replay/recording';
import { loadingRecording } from '../store/recording-file';
import { duelForm } from './forms/duel';
import { gameForm, nameForm, startGame } from './forms/game';
import { raceForm } from './forms/race';
import { settingsForm } from './forms/settings';
import { openFile } from './open-file';
import { DailyScreen } from './screens/daily';
import { EndScreen } from './screens/end';
import { FormScreen, type Form } from './screens/form';
import { HomeScreen } from './screens/home';
import { inputNotesScreen } from './screens/input-notes';
import { LessonScreen } from './screens/lesson';
import { LessonsScreen } from './screens/lessons';
import { LibraryScreen } from './screens/library';
import { withOpening } from './screens/opening';
import { PlacingScreen } from './screens/placing';
import { placingAt } from './screens/placing-bookmark';
import { PlayScreen } from './screens/play';
import { RecordScreen } from './screens/record';
import { ReplayScreen } from './screens/replay';
import { RetryScreen } from './screens/retry';
import { ScoresScreen } from './screens/scores';
import { WatchScreen } from './screens/watch';
import type { GameRequest, Route } from './shell/route';
import type { Shell } from './shell/shell';

function replay(shell: Shell, recording: Recording, path: string | undefined, review = false): void {
  const screen = new ReplayScreen(shell, new ReplayModel(shell, shell.folder, recording, path));
  shell.push(screen);
  if (review && recording.setup.game.coach) screen.toggleReview();
}

function modelOf(shell: Shell, live: LiveGame): PlayModel {
  if (!isDuel(live.recording.setup)) return new PlayModel(shell, live);
  return new DuelModel(shell, live, opponentOf(live, shell.bots, shell.host.programs), shell.isAnimated);
}

function openGame(shell: Shell, request: GameRequest, isDecided: boolean): void {
  const { game, options, name } = request;
  if (!isDecided || !options || game.question?.(options))
    return shell.push(new FormScreen((game.name === duel.name ? duelForm : gameForm)(shell, request)));
  if (game.asksName && name === undefined && shell.settings.current.name === '')
    return shell.push(new FormScreen(nameForm(shell, request)));
  shell.go({ screen: 'play', live: startGame(shell, { ...request, options }) });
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
    case 'retry':
      return shell.push(new RetryScreen(shell, route));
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
    case 'bookmark':
      return shell.go(placingAt(route.bookmark) ?? { screen: 'resume', path: route.bookmark });
    case 'duel':
      if (route.fleets.length < placersOf(route.request).length)
        return shell.push(new PlacingScreen(shell, route.request, route.fleets, route.draft));
      return shell.go({
        screen: 'play',
        live: startDuel(shell.folder, shell.clock, route.request, route.fleets),
      });
    case 'play':
      return shell.push(
        route.live.view.outcome
          ? new EndScreen(shell, route.live)
          : new PlayScreen(shell, modelOf(shell, route.live)),
      );
    case 'resume':
      return shell.wait(
        'Resuming',
        LiveGame.resuming(shell.folder, shell.clock, route.path, route.game),
        (live) => shell.go({ screen: 'play', live }),
      );
    case 'replay':
      return shell.wait('Opening', loadingRecording(shell.folder.storage, route.path), ({ recording }) =>
        replay(shell, recording, route.path, route.review),
      );
    case 'finished game':
      return replay(shell, route.recording, undefined, route.review);
    case 'file':
      return openFile(shell, route.path);
    case 'watch':
      shell.push(new WatchScreen(shell, route.benchmark));
      if (route.notes.length > 0)
        shell.push(inputNotesScreen(shell, route.notes, route.benchmark.plan.deals.setup));
  }
}
