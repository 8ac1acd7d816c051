import { Lane } from '../../../arena/race/lane';
import { heatOf } from '../../../core/display/heat-map';
import type { Fact } from '../../../core/display/painter';
import { boardsOf, isRevealed, type Presentation } from '../../../core/display/presentation';
import type { View } from '../../../core/game/rules';
import { splitAcross, type Rect } from '../../terminal/rect';
import { Stage, type PanelOptions } from '../../terminal/stage';
import type { Theme } from '../../terminal/theme';
import { drawBoard, type BoardView } from '.';
import { drawGrid } from './grid';
import { fitPicture, type Fit } from './grid-fit';

// Boards side by side: a game's seats, a race's lanes, or a lesson's two strategies.

export interface BoardPanel extends PanelOptions {
  view: BoardView;
  /** Facts to list beside a small board. */
  list?: { title: string; facts: readonly Fact[] };
}

/** The columns that the list of facts needs: with each label cut to its initial, and with whole labels. */
const FACT_WIDTH = { initial: 9, whole: 20 };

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

export function fitListedBoard({ picture }: BoardView, width: number, height: number, theme: Theme): Fit {
  return fitPicture(picture, width - 2 - FACT_WIDTH.initial, height - 2, { ...theme, mayShrink: true });
}

function drawListedBoard(stage: Stage, rect: Rect, panel: BoardPanel): void {
  const { title, facts } = panel.list!;
  const fit = fitListedBoard(panel.view, rect.width, rect.height, stage.theme);
  const canvas = stage.panel(rect, { ...panel, padding: 0 });
  const hasLabels = canvas.width - fit.width >= FACT_WIDTH.whole;
  const [board, beside] = splitAcross(canvas.rect, [0, FACT_WIDTH[hasLabels ? 'whole' : 'initial'] - 1]);
  drawGrid(canvas.at(board), panel.view, fit);
  const list = canvas.at(beside);
  list.text(0, 0, title, { tone: 'dim', underline: true });
  facts.forEach(({ label, value, tone }, index) => {
    const name = hasLabels ? label.padEnd(12) : `${label.charAt(0)} `;
    list.spans(0, index + 1, [
      { text: name, tone: 'dim' },
      { text: value, tone },
    ]);
  });
}

/** Each board in its box. */
export function drawBoards(stage: Stage, boxes: readonly Rect[], panels: readonly BoardPanel[]): void {
  panels.forEach((panel, index) => {
    if (panel.list) drawListedBoard(stage, boxes[index]!, panel);
    else drawBoard(stage, boxes[index]!, panel, panel.view);
  });
}
