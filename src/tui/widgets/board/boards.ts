import type { Demo } from '../../../arena/race/demo';
import { boardsOf, isRevealed, type Presentation } from '../../../core/display/presentation';
import type { View } from '../../../core/game/rules';
import type { Rect } from '../../terminal/rect';
import { Stage, type PanelOptions } from '../../terminal/stage';
import { drawBoard, type BoardView } from '.';

// Boards side by side: a game's seats, or a lesson's two strategies.

export interface BoardPanel extends PanelOptions {
  view: BoardView;
}

/** One seat's board, as the game paints it. With a secret, it shows what was hidden. */
export function boardView(
  presentation: Presentation,
  state: { view: View; secret?: unknown },
  seat = 0,
): BoardView {
  const { painter } = presentation;
  const boards = boardsOf(presentation, state);
  const { view, secret } = boards[seat]!;
  return {
    picture: painter.picture(view, secret),
    closeUp: painter.closeUp?.(view),
    legend: painter.legend(isRevealed(boards)),
  };
}

/** A board that plays by itself, for show. */
export function demoBoard({ presentation, lane }: Demo): BoardView {
  return { ...boardView(presentation, lane.track.state), legend: [], mayShrink: true };
}

/** Each board in its box. */
export function drawBoards(stage: Stage, boxes: readonly Rect[], panels: readonly BoardPanel[]): void {
  boxes.forEach((box, index) => drawBoard(stage, box, panels[index]!, panels[index]!.view));
}
