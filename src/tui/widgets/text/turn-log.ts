import type { Line } from '../../../core/display/picture';
import type { Presentation } from '../../../core/display/presentation';
import { publicEvents } from '../../../core/game/rules';
import type { Moment } from '../../../replay/track';
import { Canvas } from '../../terminal/canvas';
import { drawLog, drawSeatedLog, type LogEntry } from './log';

/** What the log says of a turn, from its public events alone. */
export function turnLines(
  { recording, state }: Moment,
  { narrator }: Presentation,
  turn: number,
  name = recording.header.player,
): Line[] {
  const { move, events } = recording.turns[turn - 1]!;
  return narrator.log(recording.setup.rules.readMove(move), publicEvents(events), name, state.view);
}

/** The move log up to a moment. Only the turns that may fit are put into words, so a long game costs no more than a short one. */
export function drawTurns(
  canvas: Canvas,
  moment: Moment,
  presentation: Presentation,
  adorn?: (turn: number) => Partial<LogEntry>,
): void {
  const { recording, position, remarks = [] } = moment;
  const names = presentation.seats?.names(recording.header.player);
  const entries: LogEntry[] = [];
  for (
    let turn = Math.max(0, position - (names?.length ?? 1) * (canvas.height + 1));
    turn <= position;
    turn++
  ) {
    if (turn > 0)
      entries.push({
        label: String(turn),
        seat: recording.seatOf(turn),
        lines: turnLines(moment, presentation, turn),
        ...adorn?.(turn),
      });
    for (const { line } of remarks.filter((remark) => remark.turn === turn))
      entries.push({ label: '›', lines: [line] });
  }
  if (names) drawSeatedLog(canvas, names, entries);
  else drawLog(canvas, entries);
}
