import type { Line } from '../../core/picture';
import { relabelled, type Presentation } from '../../core/presentation';
import { publicEvents, type GameEvent, type View } from '../../core/rules';
import type { Recording } from '../../replay/recording';
import type { Canvas } from '../terminal/canvas';
import { drawLog, drawSidedLog, type LogEntry } from './log';

export function logLines(
  presentation: Presentation,
  { move, events }: { move: unknown; events: readonly GameEvent[] },
  name: string,
  view: View,
): Line[] {
  return presentation.narrator
    .log(move, events, name, view)
    .map((line) => ({ ...line, text: relabelled(presentation, line.text) }));
}

/** The move log's entry for a recorded turn, from its public events alone. */
function turnEntry(
  { turns, setup, header }: Recording,
  presentation: Presentation,
  view: View,
  index: number,
): LogEntry {
  const { turn, move, events } = turns[index]!;
  return {
    label: String(turn),
    lines: logLines(
      presentation,
      { move: setup.rules.readMove(move), events: publicEvents(events) },
      header.player,
      view,
    ),
  };
}

/** The log of a recording's first turns. The view is that after them. */
export function drawTurns(
  canvas: Canvas,
  {
    recording,
    presentation,
    view,
    turns = recording.turns.length,
  }: { recording: Recording; presentation: Presentation; view: View; turns?: number },
  adorn: (entry: LogEntry, turn: number) => LogEntry = (entry) => entry,
): void {
  const { sides } = presentation;
  const entryAt = (index: number) => adorn(turnEntry(recording, presentation, view, index), index + 1);
  if (!sides) return drawLog(canvas, turns, entryAt);
  drawSidedLog(canvas, sides.names(recording.header.player), turns, (index) => ({
    ...entryAt(index),
    side: recording.seatOf(index + 1),
  }));
}
