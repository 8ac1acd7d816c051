import { Lane } from '../../../arena/race/lane';
import { heatOf } from '../../../core/display/heat-map';
import { boardsOf, isRevealed, type Presentation } from '../../../core/display/presentation';
import type { View } from '../../../core/game/rules';
import type { Rect } from '../../terminal/rect';
import { Stage, type PanelOptions } from '../../terminal/stage';
import { drawBoard, type BoardView } from '.';

// Boards side by side: a game's seats, a race's lanes, or a lesson's two strategies.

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

/** A contender's board. The audience may see the secrets, though the contender never does. */
export function laneBoard(
  { track, thoughts }: Lane,
  presentation: Presentation,
  show: { secrets: boolean; heat: boolean },
): BoardView {
  return {
    ...boardView(presentation, show.secrets ? track.state : { view: track.state.view }),
    legend: [],
    heat: show.heat && thoughts.heat ? heatOf(thoughts.heat) : undefined,
    mayShrink: true,
  };
}

/** Each board in its box. */
export function drawBoards(stage: Stage, boxes: readonly Rect[], panels: readonly BoardPanel[]): void {
  boxes.forEach((box, index) => drawBoard(stage, box, panels[index]!, panels[index]!.view));
}
