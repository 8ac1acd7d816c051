import type { Setup } from '../../../core/game';
import { freshSeed } from '../../../core/game/random';
import type { State } from '../../../core/game/rules';
import { setUp } from '../../../core/game/setup';
import { sumOf } from '../../../core/numbers';
import { rungAbove } from '../../../games/battleship/duel/opponents';
import type { Duel, DuelView } from '../../../games/battleship/duel/types';
import { LiveGame } from '../../../play/live/live-game';
import type { Shell } from '../../shell/shell';
import { faultLines } from '../game/parts';
import type { ResultCard } from '../game/result-card';

/** How close it was, and the next rung after a win. */
export function duelCard(shell: Shell, { recording, state }: LiveGame): ResultCard {
  const { game, options } = recording.setup as Setup<Duel>;
  const { player } = recording.header;
  const { narrator, seats } = game.present(options);
  const { searches, outcome } = state.view as DuelView;
  const names = seats!.names(player);
  const challenge = (against: string) => () => {
    const request = {
      setup: setUp(game, { ...options, against }),
      player,
      seed: freshSeed(),
      isSeedChosen: false,
    };
    shell.replace({ screen: 'begin', request });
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
      aside: `${cells} sink the fleet`,
      most: cells,
      bars: searches.map(({ marks }, side) => {
        const value = marks.filter((mark) => mark > 0).length;
        return {
          label: names[side]!,
          value,
          text: String(value),
          style: side === 0 ? { colour: theme.player } : { tone: 'bad' },
        };
      }),
    }),
    next: [
      ...(above ? [{ keys: ['u'], label: `up to ${above}`, run: challenge(above) }] : []),
      { keys: ['n'], label: 'rematch', run: challenge(options.against) },
    ],
  };
}
