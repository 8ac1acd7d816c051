import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { drawBoard } from '../../widgets/board';
import { drawBars } from '../../widgets/charts/bars';
import { drawRows, spanRow } from '../../widgets/text/rows';
import { layOutGame, smallBoard } from './layout';
import type { GamePanels } from './panels';

export function drawGamePanels(stage: Stage, area: Rect, panels: GamePanels): void {
  const { boards, boxes, status, legend } = layOutGame(area, panels, stage.theme);
  panels.boards.forEach((panel, seat) => {
    const box = boards[seat];
    drawBoard(stage, box ?? boxes.small!, panel, box ? panel.view : smallBoard(panel.view));
  });
  drawRows(stage.panel(boxes.status!, panels.status), status);
  if (boxes.legend) drawRows(stage.panel(boxes.legend, legend!), legend!.rows.map(spanRow));
  if (boxes.log) panels.drawLog(stage.panel(boxes.log, { title: 'Moves' }));
  const { chart } = panels;
  if (boxes.chart) drawBars(stage, stage.panel(boxes.chart, chart!), chart!.bars, chart!.most);
}
