import type { Game } from '../core/game';
import { games } from '../games';
import type { App } from './app';

export interface MenuItem {
  label: string;
  about: string;
  game?: Game;
  open(app: App): void;
}

// The other screens load on first use, after the first frame.
const routes = () => require('./routes') as typeof import('./routes');

export const MENU: readonly MenuItem[] = [
  ...games.map((game) => ({
    label: game.title,
    about: game.tagline,
    game,
    open: (app: App) => routes().setUpGame(app, { game }),
  })),
  {
    label: 'Resume',
    about: 'Go on with your latest unfinished game.',
    open: (app) => routes().resumeLatest(app),
  },
  {
    label: 'Benchmarks',
    about: 'Watch strategies race on the same boards.',
    open: (app) => routes().setUpRace(app),
  },
  {
    label: 'Input file',
    about: "Animate the games of a Battleship assignment's input file.",
    open: (app) => routes().setUpRace(app, true),
  },
  {
    label: 'Replays',
    about: 'Step through saved games, with a coach.',
    open: (app) => routes().openLibrary(app),
  },
  {
    label: 'Scores',
    about: 'The five best and the five fastest wins.',
    open: (app) => routes().openScores(app),
  },
  {
    label: 'Settings',
    about: 'Your name, the theme and the sound.',
    open: (app) => routes().openSettings(app),
  },
];
