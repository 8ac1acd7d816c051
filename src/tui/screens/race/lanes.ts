import { Race } from '../../../arena/race';
import type { Lane } from '../../../arena/race/lane';
import type { Effect } from '../../../core/display/art';
import { heatOf } from '../../../core/display/heat-map';
import { swatch, type Overview } from '../../../core/display/overview';
import type { Painter } from '../../../core/display/painter';
import { FIRE, FOAM, HAZE, PAINT } from '../../../core/display/palette';
import type { Spot } from '../../../core/display/spot';
import { ordinal } from '../../../core/text';
import { widthOf } from '../../../core/text/width';
import { Canvas, type Span } from '../../terminal/canvas';
import { splitDown } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { wrap } from '../../terminal/text-layout';
import { seriesColour } from '../../terminal/theme';
import { swatchRows } from '../../widgets/board/legend';
import { drawLaneBoard, type LaneFit } from './lane-board';
import type { RaceLayout } from './layout';

export const FLASH_MS = 600;

export interface LanePanel {
  lane: Lane;
  contender: number;
  isChosen: boolean;
  /** Since it finished, if that is to be marked. */
  finishedMs?: number;
  onClick: () => void;
}

/** What the audience sees, though no contender does. */
export interface Sights {
  secrets: boolean;
  heat: boolean;
}

export function overviewOf(painter: Painter, { track }: Lane, hasSecrets = true): Overview {
  const { view } = track.state;
  const secret = hasSecrets ? track.state.secret : undefined;
  return painter.overview?.(view, secret) ?? { picture: painter.picture(view, secret) };
}

function finishOf({ result }: Lane, spot: Spot, { tiles }: LaneFit): Effect {
  const reach = Math.max(3, tiles / 2.5);
  if (result !== 'won') return [{ spot, shape: 'ring', colours: FIRE.slice(2), reach: reach / 2 }];
  return [
    { spot, shape: 'ring', colours: FOAM, reach },
    { spot, shape: 'ring', colours: [PAINT.white, PAINT.gold], reach: reach / 2, delay: 0.25 },
  ];
}

/** Its count, and its place or its fate once it has finished. */
function standingOf(lane: Lane, shown: readonly Lane[], pane: string): Span {
  const { moves } = lane.session.view;
  if (!lane.result) {
    const isHoldingUp = lane.isWaiting && shown.some(({ isWaiting }) => !isWaiting);
    return { text: [isHoldingUp ? 'thinking' : pane, moves].filter((part) => part !== '').join(' · ') };
  }
  if (lane.result !== 'won') return { text: `${lane.result} · ${moves}`, tone: 'bad', bold: true };
  const place = shown.length > 1 ? ordinal(Race.placingOf(lane, shown)) : 'won';
  return { text: `${place} · ${moves}`, tone: 'good', bold: true };
}

function drawCaption(canvas: Canvas, text: string): void {
  const rows = wrap(text, canvas.width);
  const kept = [...rows.slice(0, canvas.height - 1), rows.slice(canvas.height - 1).join(' ')];
  kept.forEach((row, y) => canvas.spans(0, y, [{ text: row, tone: 'dim' }]));
}

export function drawLanes(
  stage: Stage,
  { lanes: boxes, fit, key, captionWidth }: RaceLayout,
  panels: readonly LanePanel[],
  painter: Painter,
  sights: Sights,
): void {
  const shown = panels.map(({ lane }) => lane);
  const overviews = shown.map((lane) => overviewOf(painter, lane, sights.secrets));
  panels.forEach(({ lane, contender, isChosen, finishedMs = Infinity, onClick }, place) => {
    const [box, overview] = [boxes[place]!, overviews[place]!];
    const { focus, panes } = overview.picture;
    const [title, board, caption] = splitDown(box, [1, fit.height, 0]);
    const isFlashing = finishedMs < FLASH_MS;

    const pane = panes.length > 1 ? panes[focus.pane]! : '';
    const hasRoom = widthOf(`▸${lane.contender.name} ${pane} · 999`) <= box.width;
    const standing = {
      ...standingOf(lane, shown, hasRoom ? pane : ''),
      inverse: isFlashing,
    };
    const standingAt = Math.max(box.width >> 2, box.width - widthOf(standing.text));
    const name = `${isChosen && panels.length > 1 ? '▸' : ''}${lane.contender.name}`;
    stage
      .canvas({ ...title, width: standingAt - 1 })
      .spans(0, 0, [{ text: name, colour: seriesColour(stage.theme, contender), bold: true }]);
    stage.canvas(title).spans(standingAt, 0, [standing]);

    const { heat } = lane.thoughts;
    const flash = isFlashing
      ? { effect: finishOf(lane, focus, fit), passed: finishedMs / FLASH_MS }
      : undefined;
    const view = { ...overview, heat: sights.heat && heat && !lane.result ? heatOf(heat) : undefined, flash };
    drawLaneBoard(stage.canvas({ ...board, x: board.x + ((board.width - fit.width) >> 1) }), view, fit);
    drawCaption(stage.canvas({ ...caption, width: captionWidth }), lane.contender.strategy?.summary ?? '');
    stage.canvas(box).onClick({ ...box, x: 0, y: 0 }, onClick);
  });

  if (!key || !fit.tileSize) return;
  const believes =
    sights.heat && shown.some(({ contender, thoughts }) => contender.strategy?.hasBelief ?? thoughts.heat);
  const entries = [...(overviews[0]!.key ?? []), ...(believes ? [swatch('likely', HAZE.at(-2)!)] : [])];
  swatchRows(entries, key.width).forEach((spans, y) => stage.canvas(key).spans(0, y, spans));
}
