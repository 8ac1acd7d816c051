import { LiveGame } from '../../../play/live/live-game';
import type { GameRequest, Route } from '../../shell/route';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Form } from '../form';
import { EndScreen } from './end';
import { gameForm } from './form';
import { PlayModel } from './model';
import { PlayScreen } from './play';
import { soloCard, type ResultCard } from './result-card';

/** What differs between the ways to play a game, from its form to its result. */
export interface GameScreens {
  form(shell: Shell, request: GameRequest): Form;
  /** Opens whatever comes before the first move, or else the game. */
  begin(shell: Shell, route: Extract<Route, { screen: 'begin' }>): void;
  /** Opens a game that has begun, or its end if it is over. */
  play(shell: Shell, live: LiveGame): void;
}

/** Opens the screen on which a game is played, and its end as soon as it is over. */
export function showGame(
  shell: Shell,
  live: LiveGame,
  screen: (onOver: () => void) => Screen,
  card: () => ResultCard,
): void {
  const showEnd = () => shell.push(new EndScreen(shell, live, card()));
  if (live.view.outcome) showEnd();
  else shell.push(screen(showEnd));
}

export const soloScreens: GameScreens = {
  form: gameForm,
  begin: (shell, { request }) =>
    shell.go({ screen: 'play', live: LiveGame.start(shell.folder, shell.clock, request) }),
  play: (shell, live) =>
    showGame(
      shell,
      live,
      (onOver) => new PlayScreen(shell, new PlayModel(shell, live), onOver),
      () => soloCard(shell, live),
    ),
};
