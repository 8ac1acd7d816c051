import type { Game } from '../../core/game';
import { games } from '../../games';
import { findUnfinished, listSavedGames } from '../../store/saved-games';
import type { Route } from './route';
import type { Shell } from './shell';

export interface MenuItem {
  label: string;
  about: string;
  game?: Game;
  open(): void;
}

/** Looking further back for one to resume would hold up the first frame. */
const NEWEST_GAMES = 40;

export function menuOf(shell: Shell): MenuItem[] {
  const path = findUnfinished(shell.folder, listSavedGames(shell.folder).slice(0, NEWEST_GAMES));
  const item = (label: string, about: string, route: Route) => ({
    label,
    about,
    open: () => shell.go(route),
  });
  const { files } = shell.host;
  return [
    ...games.map((game) => ({ ...item(game.title, game.tagline, { screen: 'set up', game }), game })),
    ...(path === undefined
      ? []
      : [item('Resume your game', 'Go on where you left off.', { screen: 'resume', path })]),
    item('Watch a race', 'Strategies race on the same boards.', { screen: 'race form' }),
    item('Race an input file', "Race on the assignment's input.txt.", {
      screen: 'input file',
    }),
    item('Replays', 'Step through saved games, with a coach.', { screen: 'library' }),
    ...(files
      ? [
          {
            label: 'Open a file',
            about: 'Open or drop a recording or input file.',
            open: () => files.choose(),
          },
        ]
      : []),
    item('High scores', 'The five best and five fastest wins.', { screen: 'scores' }),
    item('Settings', 'Your name, the look and the sound.', { screen: 'settings' }),
  ];
}
