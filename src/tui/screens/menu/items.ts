import type { Game } from '../../../core/game';
import { games } from '../../../games';
import { today } from '../../../play/progress/daily';
import { resultsIn } from '../../../play/progress/record';
import { streakOf } from '../../../play/progress/streak';
import type { ProgressEntry } from '../../../store/progress';
import { findUnfinished, listSavedGames } from '../../../store/saved-games';
import type { Route } from '../../shell/route';
import type { Shell } from '../../shell/shell';

export interface MenuItem {
  label: string;
  about: string;
  /** Draws the eye to it. */
  note?: string;
  game?: Game;
  open(): void;
}

/** Looking further back for one to resume would hold up the first frame. */
const NEWEST_GAMES = 40;

export function menuOf(shell: Shell, progress: readonly ProgressEntry[]): MenuItem[] {
  const isNew = progress.length === 0;
  const streak = streakOf(shell.folder, progress).days;
  const isDayDone = resultsIn(progress).some(
    ({ daily, counts, gaveUp }) => daily === today() && counts && !gaveUp,
  );
  const dailyNote = isDayDone ? `streak ${streak}` : streak > 0 ? `keep your ${streak} going` : 'new today';
  const path = findUnfinished(shell.folder, listSavedGames(shell.folder).slice(0, NEWEST_GAMES));
  const item = (label: string, about: string, route: Route) => ({
    label,
    about,
    open: () => shell.go(route),
  });
  const { files } = shell.host;
  return [
    ...games.map((game) => ({
      ...item(game.title, game.tagline, { screen: 'set up', game, hasOpening: true }),
      game,
    })),
    ...(path === undefined
      ? []
      : [item('Resume your game', 'Go on where you left off.', { screen: 'resume', path })]),
    {
      ...item('Learn to search', 'Twelve ideas, a few minutes each.', { screen: 'lessons' }),
      note: isNew ? 'start here' : undefined,
    },
    {
      ...item('Daily board', 'One board a day, the same for everyone.', { screen: 'daily' }),
      note: isNew ? undefined : dailyNote,
    },
    item('Watch a race', 'Strategies race on the same boards.', { screen: 'race form' }),
    item('Replays', 'Step through saved games, with a coach.', { screen: 'library' }),
    ...(files
      ? [
          {
            label: 'Open a file',
            about: 'A recording, input file or backup.',
            open: () => files.choose(),
          },
        ]
      : []),
    item('Your record', 'Skill over time, and the high scores.', { screen: 'record' }),
    item('Settings', 'Your name, the look and the sound.', { screen: 'settings' }),
  ];
}
