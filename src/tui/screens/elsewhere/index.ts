import { count } from '../../../core/text';
import { gameElsewhere } from '../../../play/elsewhere';
import type { LiveGame } from '../../../play/live/live-game';
import type { Shell } from '../../shell/shell';
import { showGame, soloScreens, type GameScreens } from '../game';
import type { ResultCard } from '../game/result-card';
import { AdviceScreen, undoBinding } from './advice';

function elsewhereCard(shell: Shell, live: LiveGame): ResultCard {
  const { setup, header } = live.recording;
  const { won } = live.view.outcome!;
  const playAgain = () => shell.replace({ screen: 'begin', request: gameElsewhere(setup, header.player) });
  return {
    title: won ? 'You won' : 'You gave up',
    hasWinner: won,
    aside: count(live.view.moves, 'shot'),
    lines: () => [],
    chart: () => undefined,
    next: [{ keys: ['n'], label: 'another game', run: playAgain }, undoBinding(shell, live)],
  };
}

export const elsewhereScreens: GameScreens = {
  ...soloScreens,
  play: (shell, live) =>
    showGame(
      shell,
      live,
      (onOver) => new AdviceScreen(shell, live, onOver),
      () => elsewhereCard(shell, live),
    ),
};
