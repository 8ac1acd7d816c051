import { Efficiency } from '../../../arena/efficiency';
import type { Line } from '../../../core/display/picture';
import { freshSeed } from '../../../core/game/random';
import { count } from '../../../core/text';
import { LiveGame } from '../../../play/live/live-game';
import { shareLines } from '../../../play/progress/streak';
import { readProgress } from '../../../store/progress';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Style } from '../../terminal/canvas';
import type { Theme } from '../../terminal/theme';
import { barsWithPlayer, costBars, costCaption, describeRivalry } from '../../widgets/charts/efficiency';
import type { GamePanels } from './panels';
import { copyBinding } from './parts';

/** What the end of a game says beside the board, and offers next. */
export interface ResultCard {
  title: string;
  /** Whether someone at this keyboard has won. */
  hasWinner: boolean;
  aside: string;
  /** After the game's own verdict. */
  lines(): (Line & Style)[];
  chart(theme: Theme): GamePanels['chart'];
  next: Binding[];
  close?(): void;
}

/** How the strategies do on this very board. */
export function soloCard(shell: Shell, { recording, view, objection }: LiveGame): ResultCard {
  const { setup, header } = recording;
  const rivals = Efficiency.onBoard(shell, recording);
  const playAgain = () => {
    const request = { setup, player: header.player, seed: freshSeed(), isSeedChosen: false };
    shell.replace({ screen: 'begin', request });
  };
  return {
    title: view.outcome!.won ? 'You won' : 'You lost',
    hasWinner: view.outcome!.won,
    aside: count(view.outcome!.points, 'point'),
    lines: () =>
      rivals.costs ? [{ text: describeRivalry(rivals.costs, view), tone: 'warn', bold: true }] : [],
    chart: (theme) => ({
      title: 'On this board',
      aside: costCaption(rivals, setup.game.unit.many),
      bars: barsWithPlayer(costBars(rivals.costs ?? [], theme), view, theme),
    }),
    next: [
      ...(header.daily && !objection
        ? [copyBinding(shell, () => shareLines(shell.folder, readProgress(shell.folder), header.daily!))]
        : []),
      { keys: ['n'], label: 'play again', run: playAgain },
    ],
    close: () => rivals.close(),
  };
}
