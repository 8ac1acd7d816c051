import { LiveGame } from '../../../play/live/live-game';
import type { GameRequest, Route } from '../../shell/route';
import type { Shell } from '../../shell/shell';
import type { Form } from '../form';
import { gameForm } from './form';
import { PlayModel } from './model';
import { soloCard, type ResultCard } from './result-card';

/** What differs between the ways to play a game, from its form to its result. */
export interface GameScreens {
  form(shell: Shell, request: GameRequest): Form;
  /** Opens whatever comes before the first move, or else the game. */
  begin(shell: Shell, route: Extract<Route, { screen: 'begin' }>): void;
  model(shell: Shell, live: LiveGame): PlayModel;
  card(shell: Shell, live: LiveGame): ResultCard;
}

export const soloScreens: GameScreens = {
  form: gameForm,
  begin: (shell, { request }) =>
    shell.go({ screen: 'play', live: LiveGame.start(shell.folder, shell.clock, request) }),
  model: (shell, live) => new PlayModel(shell, live),
  card: soloCard,
};
