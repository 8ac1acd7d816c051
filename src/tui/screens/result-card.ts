import { Efficiency } from '../../arena/efficiency';
import { sumOf } from '../../core/numbers';
import type { Line } from '../../core/picture';
import { freshSeed } from '../../core/random';
import type { State } from '../../core/rules';
import { setUp, type Setup } from '../../core/setup';
import { count } from '../../core/text';
import { rungAbove } from '../../games/battleship/duel/opponents';
import type { Duel, DuelView } from '../../games/battleship/duel/types';
import { LiveGame } from '../../play/live-game';
import { shareLines } from '../../play/streak';
import { readProgress } from '../../store/progress';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import type { Style } from '../terminal/canvas';
import type { Theme } from '../terminal/theme';
import { barsWithPlayer, costBars, costCaption, describeRivalry } from '../widgets/efficiency';
import type { GamePanels } from './game-layout';
import { copyBinding, faultLines } from './game-parts';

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
    const game = { setup, player: header.player, seed: freshSeed(), isSeedChosen: false };
    shell.replace({ screen: 'play', live: LiveGame.start(shell.folder, shell.clock, game) });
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
      bars: barsWithPlayer(costBars(rivals.costs ?? []), view, theme),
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

/** How close it was, and the next rung after a win. */
export function duelCard(shell: Shell, { recording, state }: LiveGame, setup: Setup<Duel>): ResultCard {
  const { game, options } = setup;
  const { player } = recording.header;
  const { narrator, sides } = game.present(options);
  const { searches, outcome } = state.view as DuelView;
  const names = sides!.names(player);
  const challenge = (against: string) => () => {
    const request = {
      setup: setUp(game, { ...options, against }),
      player,
      seed: freshSeed(),
      isSeedChosen: false,
    };
    shell.replace({ screen: 'duel', request, fleets: [] });
  };
  const above = outcome!.won && options.opponent === 'strategy' ? rungAbove(options.against) : undefined;
  const cells = sumOf(options.fleet);
  return {
    title:
      options.opponent === 'friend'
        ? `${names[outcome!.won ? 0 : 1]} won`
        : outcome!.won
          ? 'You won'
          : 'You lost',
    hasWinner: options.opponent === 'friend' || outcome!.won,
    aside: '',
    lines: () => [
      ...faultLines(recording).slice(0, 3),
      ...(outcome!.ending === 'forfeit'
        ? []
        : [{ text: narrator.ending(state as State<Duel>, player)[1]!, tone: 'warn', bold: true } as const]),
    ],
    chart: (theme) => ({
      title: 'Hits',
      aside: { text: `${cells} sink the fleet` },
      most: cells,
      bars: searches.map(({ marks }, side) => {
        const value = marks.filter((mark) => mark > 0).length;
        return {
          label: names[side]!,
          value,
          text: String(value),
          style: side === 0 ? { colour: theme.player } : { tone: 'cool' },
        };
      }),
    }),
    next: [
      ...(above ? [{ keys: ['u'], label: `up to ${above}`, run: challenge(above) }] : []),
      { keys: ['n'], label: 'rematch', run: challenge(options.against) },
    ],
  };
}
