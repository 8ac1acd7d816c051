import type { View } from '../../core/rules';
import { count } from '../../core/text';
import { winRate } from '../../stats/figures';
import type { BenchmarkReport } from '../../stats/report';
import type { Span } from '../canvas';
import { seriesColour } from '../theme';
import type { Theme } from '../theme';
import type { Bar } from './bars';

/** Each contender's mean over its won games. One that lost any shows its win rate, lest quick luck look like skill. */
export function meanBars({ strategies }: BenchmarkReport, theme: Theme): Bar[] {
  return strategies.map((entry, index) => {
    const { name, mean, games, wins } = entry;
    const noMean = games === 0 ? '…' : games === 1 ? 'lost' : '-';
    return {
      label: name,
      value: mean,
      text: mean === null ? noMean : mean.toFixed(games === 1 ? 0 : 1),
      remark: wins < games && games > 1 ? `${winRate(entry)} won` : undefined,
      isDoubtful: wins < games / 2,
      style: { colour: seriesColour(theme, index) },
    };
  });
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

const FEW_GAMES = 100;

/** What the bars of `meanBars` are, for the corner of their panel. A small sample says so before all else. */
export function meansCaption(unit: string, report: BenchmarkReport | undefined): Span {
  const games = report?.strategies[0]?.games ?? 0;
  const sample = count(games, 'game');
  return { text: games < FEW_GAMES ? `mean of ${sample} · in ${unit}` : `mean ${unit} · ${sample}` };
}
