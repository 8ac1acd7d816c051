import type { Lane } from '../../arena/lane';
import { heatOf } from '../../core/heat-map';
import type { Presentation } from '../../core/presentation';
import type { Canvas } from '../terminal/canvas';
import type { BoardView } from './board';
import { drawLog } from './log';
import { logLines } from './turn-log';

/** The audience may see the secrets. The strategy never does. */
export function laneBoard(
  lane: Lane,
  { painter }: Presentation,
  show: { secrets: boolean; heat: boolean },
): BoardView {
  const { view, secret } = lane.session.match.state;
  const { heat } = lane.thoughts;
  return {
    picture: painter.picture(view, show.secrets ? secret : undefined),
    heat: show.heat && heat ? heatOf(heat) : undefined,
    closeUp: painter.closeUp?.(view),
    isWatched: true,
  };
}

export function drawLaneLog(
  canvas: Canvas,
  { entries, name, session }: Lane,
  presentation: Presentation,
): void {
  drawLog(canvas, entries.length, (index) => {
    const entry = entries[index]!;
    if ('text' in entry) return { label: '›', lines: [entry] };
    return { label: String(entry.turn), lines: logLines(presentation, entry, name, session.view) };
  });
}
