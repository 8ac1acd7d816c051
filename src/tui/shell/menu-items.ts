import type { Game } from '../../core/game';
import { games } from '../../games';
import type { Route } from './route';
import type { Shell } from './shell';

export interface MenuItem {
  label: string;
  about: string;
  game?: Game;
  open(): void;
}

export function menuOf(shell: Shell): MenuItem[] {
  const item = (label: string, about: string, route: Route) => ({
    label,
    about,
    open: () => shell.go(route),
  });
  const { files } = shell.host;
  return [
    ...games.map((game) => ({ ...item(game.title, game.tagline, { screen: 'set up', game }), game })),
    item('Resume', 'Go on with your latest unfinished game.', { screen: 'resume' }),
    item('Benchmarks', 'Watch strategies race on the same boards.', { screen: 'race form' }),
    item('Input file', "Animate the games of a Battleship assignment's input file.", {
      screen: 'input file',
    }),
    item('Replays', 'Step through saved games, with a coach.', { screen: 'library' }),
    ...(files
      ? [
          {
            label: 'Open a file',
            about: 'A recording or an input file. Or drop one here.',
            open: () => files.choose(),
          },
        ]
      : []),
    item('Scores', 'The five best and the five fastest wins.', { screen: 'scores' }),
    item('Settings', 'Your name, the theme and the sound.', { screen: 'settings' }),
  ];
}
