import type { Box } from '../../terminal/layout';
import type { Rect } from '../../terminal/rect';
import { Stage, type PanelOptions } from '../../terminal/stage';
import { drawBoards } from '../../widgets/board/boards';
import { drawBars } from '../../widgets/charts/bars';
import { drawRows } from '../../widgets/text/rows';
import { layOutGame } from './layout';
import type { GamePanels } from './panels';

/** From the top down, since a joined panel draws over the border of the one above. */
export function drawGamePanels(stage: Stage, area: Rect, panels: GamePanels): void {
  const { boxes, about } = layOutGame(area, panels, stage.theme);
  const open = (box: Box, panel: PanelOptions) => stage.panel(box, { ...panel, isJoined: box.isJoined });
  drawBoards(stage, [boxes.board!, ...(boxes.second ? [boxes.second] : [])], panels.boards);
  drawRows(open(boxes.status!, panels.status), about.status);
  if (boxes.cast) drawRows(open(boxes.cast, { title: panels.cast!.title }), about.cast!);
  if (boxes.log) panels.drawLog(open(boxes.log, { title: 'Moves' }));
  if (boxes.chart) drawBars(stage, open(boxes.chart, panels.chart!), panels.chart!.bars, panels.chart!.most);
}
