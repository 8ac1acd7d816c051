import type { Lane } from '../../../arena/race/lane';
import { count, ordinal } from '../../../core/text';
import type { BenchmarkReport } from '../../../stats/report';
import { seriesColour, type Theme } from '../../terminal/theme';
import type { Bar } from '../../widgets/charts/bars';
import { costBars } from '../../widgets/charts/efficiency';
import { placingOf } from './lanes';

export interface Standings {
  title: string;
  aside: string[];
  /** Best first. */
  bars: (Bar & { contender: number })[];
}

/** Until a game is on the scoreboard, the first one's moves stand in for the means. */
function firstGame(lanes: readonly Lane[], unit: string): Standings {
  const bars = lanes.map((lane, contender) => {
    const { moves } = lane.session.view;
    const hasLost = lane.isDone && lane.score < 0;
    const placing = placingOf(lane, lanes);
    const order = placing ?? lanes.length + (hasLost ? 2 : 1);
    return {
      contender,
      order,
      label: lane.contender.name,
      value: moves,
      text: String(moves),
      remark: placing ? ordinal(placing) : hasLost ? 'lost' : '',
      isDoubtful: !lane.isDone,
      style: {},
    };
  });
  return {
    title: 'First game',
    aside: ['fewer is better', unit],
    bars: bars.sort((a, b) => a.order - b.order),
  };
}

function overall({ strategies }: BenchmarkReport, lastRanks: readonly number[], theme: Theme): Standings {
  const bars = costBars(strategies, theme).map((bar) => {
    const { rank } = strategies[bar.contender]!;
    const climb = (lastRanks[bar.contender] ?? rank) - rank;
    return {
      ...bar,
      remark: climb > 0 ? '▲' : climb < 0 ? '▼' : '',
    };
  });
  return {
    title: 'Standings',
    aside: ['lower is better', 'mean cost', count(strategies[0]!.games, 'game')],
    bars,
  };
}

/** With the key that chooses it, which goes last so that it is not taken for a rank. */
export const numbered = (name: string, contender: number): string => `${name} [${contender + 1}]`;

/** Each bar has its contender's number and colour, as its lane and its curve do. */
export function standingsOf(
  report: BenchmarkReport,
  race: { lanes: readonly Lane[]; lastRanks: readonly number[]; selected: number; unit: string },
  theme: Theme,
): Standings {
  const standings =
    report.strategies[0]!.games > 0
      ? overall(report, race.lastRanks, theme)
      : firstGame(race.lanes, race.unit);
  const bars = standings.bars.map((bar) => ({
    ...bar,
    label: numbered(bar.label, bar.contender),
    style: { colour: seriesColour(theme, bar.contender) },
    isMarked: bar.contender === race.selected,
  }));
  return { ...standings, bars };
}
