import type { Lane } from '../../arena/lane';
import type { Presentation } from '../../core/presentation';
import type { Canvas } from '../canvas';
import type { BoardView } from './board';
import { drawLog } from './log';

/** The audience may see the secrets. The strategy never does. */
export function laneBoard(
  lane: Lane,
  { painter }: Presentation,
  show: { secrets: boolean; heat: boolean },
): BoardView {
  const { view, secret } = lane.match.state;
  return {
    picture: painter.picture(view, show.secrets ? secret : undefined),
    heat: show.heat ? lane.heat() : undefined,
    closeUp: painter.closeUp?.(view),
    mayHalve: true,
  };
}

export function drawLaneLog(canvas: Canvas, { entries, name }: Lane, { narrator }: Presentation): void {
  drawLog(canvas, entries.length, (index) => {
    const entry = entries[index]!;
    if ('text' in entry) return { label: '›', lines: [entry] };
    return { label: String(entry.turn), lines: narrator.log(entry.move, entry.events, name) };
  });
}
