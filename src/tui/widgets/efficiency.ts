import type { Efficiency, MeanCost } from '../../arena/efficiency';
import type { View } from '../../core/rules';
import { count, percent } from '../../core/text';
import { winRate } from '../../stats/figures';
import type { Span } from '../terminal/canvas';
import { seriesColour } from '../terminal/theme';
import type { Theme } from '../terminal/theme';
import type { Bar } from './bars';

/** A bar for each contender's mean cost, cheapest first. One that lost any game shows its win rate. */
export function costBars(contenders: readonly MeanCost[], theme: Theme): (Bar & { contender: number })[] {
  const bars = contenders.map((entry, contender) => {
    const { name, cost, games, wins } = entry;
    const single = wins > 0 ? String(cost) : 'lost';
    return {
      contender,
      label: name,
      value: cost,
      text: cost === null ? '…' : games === 1 ? single : cost.toFixed(1),
      remark: wins < games && games > 1 ? `${winRate(entry)} won` : undefined,
      isDoubtful: wins < games / 2,
      style: { colour: seriesColour(theme, contender) },
    };
  });
  return bars.sort((a, b) => (a.value ?? 0) - (b.value ?? 0));
}

/** The player's bar, to stand beside the strategies'. */
export function playerBar({ moves, outcome }: View): Bar {
  const hasLost = outcome?.won === false;
  return {
    label: 'you',
    value: hasLost ? null : moves,
    text: hasLost ? 'lost' : String(moves),
    style: {},
    isMarked: true,
  };
}

/** What the bars of `costBars` are, or why there are none yet, for the corner of their panel. */
export function costCaption({ costs, progress }: Pick<Efficiency, 'costs' | 'progress'>, unit: string): Span {
  if (!costs) return { text: progress === undefined ? 'not measured' : `measuring · ${percent(progress)}` };
  const { games } = costs[0]!;
  return { text: games === 1 ? unit : `mean cost · ${count(games, 'game')}` };
}
