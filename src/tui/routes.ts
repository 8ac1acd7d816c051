// How to get to each screen from outside it: from the menu, or from the command line.
import type { Benchmark } from '../arena/benchmark';
import type { Game } from '../core/game';
import { loadRecording } from '../store/recording-file';
import { findUnfinished, listSavedGames } from '../store/saved-games';
import { Session } from '../store/session';
import type { App } from './app';
import { canStartAtOnce, gameForm, startGame } from './forms/game';
import type { GameRequest } from './forms/game';
import { raceForm } from './forms/race';
import { settingsForm } from './forms/settings';
import { FormScreen } from './screens/form';
import { LibraryScreen } from './screens/library';
import { withOpening } from './screens/opening';
import { playScreen } from './screens/play';
import { ReplayScreen } from './screens/replay';
import { ScoresScreen } from './screens/scores';
import { WatchScreen } from './screens/watch';

export type Opening =
  | { screen: 'home' | 'library' }
  | ({ screen: 'play' } & GameRequest)
  | { screen: 'resume'; path: string; game: Game }
  | { screen: 'replay'; path: string }
  | { screen: 'watch'; benchmark: Benchmark; notes: string[] };

export function setUpGame(app: App, request: GameRequest): void {
  withOpening(app, request.game, () => app.push(new FormScreen(gameForm(app, request))));
}

export function resumeLatest(app: App): void {
  const path = findUnfinished(app.folder, listSavedGames(app.folder));
  if (path === undefined) app.notify('There is no unfinished game.');
  else app.push(playScreen(app, Session.resume(app.folder, path)));
}

export const setUpRace = (app: App, fromFile = false): void =>
  app.push(new FormScreen(raceForm(app, fromFile)));
export const openLibrary = (app: App): void => app.push(new LibraryScreen(app));
export const openScores = (app: App): void => app.push(new ScoresScreen(app));
export const openSettings = (app: App): void => app.push(new FormScreen(settingsForm(app)));

export function open(app: App, opening: Opening): void {
  switch (opening.screen) {
    case 'play':
      if (!canStartAtOnce(app, opening)) return setUpGame(app, opening);
      return withOpening(app, opening.game, () => app.push(startGame(app, opening)));
    case 'resume':
      return app.push(playScreen(app, Session.resume(app.folder, opening.path, opening.game)));
    case 'replay':
      return app.push(new ReplayScreen(app, loadRecording(opening.path).recording, { path: opening.path }));
    case 'watch':
      return WatchScreen.open(app, opening.benchmark, opening.notes);
    case 'library':
      return openLibrary(app);
  }
}
