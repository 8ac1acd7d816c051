import type { Lane } from '../../../arena/race/lane';
import type { Line } from '../../../core/display/picture';
import { moveName, type Presentation } from '../../../core/display/presentation';
import type { Game } from '../../../core/game';
import { count, grouped } from '../../../core/text';
import { describeReason, winRate } from '../../../stats/figures';
import type { ContenderReport } from '../../../stats/report';
import { wrapLines } from '../../terminal/canvas';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { drawTurns } from '../../widgets/text/turn-log';
import { drawStandings } from './bars';
import { drawHistograms } from './histogram';
import type { RaceLayout } from './layout';
import { bandsOf, drawNames } from './rows';
import type { Standings } from './standings';

export interface Charts {
  standings: Standings;
  unit: Game['unit'];
  chosen: number;
  onShow: readonly number[];
  /** False where the podium has it. */
  hasVerdict: boolean;
  onClick: (contender: number) => void;
}

/** The standings and the histograms. Side by side, they share their rows and their names. */
export function drawCharts(stage: Stage, boxes: RaceLayout['panels'], charts: Charts): void {
  const { standings, unit, chosen, onShow, hasVerdict, onClick } = charts;
  const { report, order, verdict } = standings.figures;
  const { strategies } = report;
  const isInMoves = strategies.every(({ wins, games }) => wins === games);
  const canvas = stage.panel(boxes.standings!, {
    title: `Mean ${isInMoves ? unit.many : 'cost'}`,
    aside: [count(strategies[0]!.games, 'game'), 'lower is better'],
  });
  const line: Line = { text: hasVerdict ? verdict.sentence : '', tone: verdict.winner ? 'good' : 'warn' };
  const rows = canvas.height - Math.max(1, wrapLines([line], canvas.width).length);
  const bands = bandsOf(strategies, order, chosen, Math.max(1, rows));
  drawStandings(canvas, bands, standings, onClick);
  canvas.paragraphs(Math.min(rows, bands.at(-1)!.y + 2), [{ ...line, bold: true }]);

  if (!boxes.histogram) return;
  const chart = stage.panel(boxes.histogram, { title: 'Where games ended', aside: unit.many });
  if (chart.rect.y === canvas.rect.y) return drawHistograms(chart, bands, strategies);
  const listed =
    order.length < chart.height ? order : order.filter((contender) => onShow.includes(contender));
  const own = bandsOf(strategies, listed, chosen, Math.max(1, chart.height - 1));
  const left = drawNames(chart, own);
  drawHistograms(
    chart.at({ ...chart.rect, x: chart.rect.x + left, width: chart.width - left }),
    own,
    strategies,
  );
}

/** In a pause, it ends with the next move and its reason. */
export function drawMoves(
  stage: Stage,
  box: Rect,
  lane: Lane,
  presentation: Presentation,
  isPaused: boolean,
): void {
  const { contender, thoughts, track, script } = lane;
  const canvas = stage.panel(box, { title: 'Moves', aside: contender.name });
  const move = isPaused ? script.moves[track.length] : undefined;
  const reason = thoughts.turn === track.length ? thoughts.next?.reason : undefined;
  const name = move === undefined ? undefined : moveName(presentation, track.recording.setup.rules, move);
  const why: Line[] = name === undefined ? [] : [{ text: `Next: ${name}. ${reason ?? ''}`, tone: 'accent' }];
  const height = Math.max(0, canvas.height - wrapLines(why, canvas.width).length);
  drawTurns(canvas.at({ ...canvas.rect, height }), track, presentation);
  canvas.paragraphs(height, why);
}

/** One contender's results, with the games that can be opened. */
export function drawRecord(stage: Stage, box: Rect, entry: ContenderReport, extremes: readonly Line[]): void {
  const { name, median, faultReasons, notPlayed, games } = entry;
  stage
    .panel(box, { title: name })
    .paragraphs(0, [
      ...extremes,
      ...(games > 0 ? [{ text: `${winRate(entry)} won` }] : []),
      ...(median === null ? [] : [{ text: `median ${median}` }]),
      ...faultReasons.map((reason): Line => ({ text: describeReason(reason), tone: 'bad' })),
      ...(notPlayed > 0 ? [{ text: `${grouped(notPlayed)} not played`, tone: 'bad' } as const] : []),
    ]);
}
