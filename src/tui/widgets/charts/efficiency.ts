import type { Efficiency, MeanCost } from '../../../arena/efficiency';
import type { View } from '../../../core/game/rules';
import { count, percent } from '../../../core/text';
import { winRate } from '../../../stats/figures';
import type { Theme } from '../../terminal/theme';
import type { Bar } from './bars';

/** A bar for each contender's mean cost, cheapest first. One that lost any game shows its win rate. */
export function costBars(contenders: readonly MeanCost[], theme: Theme): (Bar & { contender: number })[] {
  const bars = contenders.map((entry, contender) => {
    const { name, cost, games, wins } = entry;
    const isSingle = contenders[0]!.games === 1;
    const single = wins > 0 ? String(cost) : 'lost';
    return {
      contender,
      label: name,
      value: cost,
      text: cost === null ? '…' : isSingle ? single : cost.toFixed(1),
      won: wins < games && !isSingle ? winRate(entry) : undefined,
      isDoubtful: wins < games / 2,
      style: { colour: theme.bar },
    };
  });
  return bars.sort((a, b) => (a.value ?? 0) - (b.value ?? 0));
}

/** The strategies' bars, with the player's own mean among them if there is one. */
export function meanBars(
  contenders: readonly MeanCost[],
  own: Omit<MeanCost, 'name'> | undefined,
  theme: Theme,
): Bar[] {
  const mean = own && contenders.length > 0 ? [{ ...own, name: 'your mean' }] : [];
  return costBars([...contenders, ...mean], theme).map((bar) =>
    bar.contender === contenders.length ? { ...bar, style: { colour: theme.player }, isMarked: true } : bar,
  );
}

/** The bars of one board, with the player's finished game among them. A lost game comes last. */
export function barsWithPlayer(bars: readonly Bar[], { moves, outcome }: View, theme: Theme): Bar[] {
  const hasLost = outcome?.won === false;
  const place = bars.findIndex(({ value }) => !hasLost && value! >= moves);
  const own = {
    label: 'you',
    value: hasLost ? null : moves,
    text: hasLost ? 'lost' : String(moves),
    style: { colour: theme.player },
    isMarked: true,
  };
  return bars.toSpliced(place < 0 ? bars.length : place, 0, own);
}

/** How a finished game compares with the strategies' on the same board. */
export function describeRivalry(rivals: readonly MeanCost[], { moves, outcome }: View): string {
  const winners = rivals.filter(({ wins }) => wins > 0);
  if (!outcome?.won)
    return `${winners.length} of ${count(rivals.length, 'strategy', 'strategies')} won on this board.`;
  const beaten = rivals.length - winners.filter(({ cost }) => cost! <= moves).length;
  const tied = winners.filter(({ cost }) => cost === moves).length;
  return `You beat ${beaten} of ${rivals.length} strategies${tied > 0 ? `, and tied with ${tied}` : ''}.`;
}

/** What the bars of `costBars` are, or why there are none yet, for the corner of their panel. */
export function costCaption(
  { costs, progress }: Pick<Efficiency, 'costs' | 'progress'>,
  unit: string,
): string[] {
  if (!costs) return progress === undefined ? ['not measured'] : ['measuring', percent(progress)];
  const { games } = costs[0]!;
  return games === 1 ? ['fewer is better', unit] : ['lower is better', 'mean cost', count(games, 'game')];
}
