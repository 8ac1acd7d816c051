import type { Fact } from '../../core/presentation';
import { splitAcross } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { PanelOptions, Stage } from '../terminal/stage';
import type { Theme } from '../terminal/theme';
import type { BoardView } from './board';
import { drawGrid } from './grid';
import { fitPicture } from './grid-fit';
import type { Fit } from './grid-fit';

/** A duel's smaller board. */
export type Inset = PanelOptions & { view: BoardView; factsTitle: string; facts: readonly Fact[] };

/** The initial and the state of a ship, after a gap. */
const FACT_WIDTH = 9;
const NAMED_FACT_WIDTH = 20;

export function fitInset({ view }: Inset, width: number, height: number, theme: Theme): Fit {
  return fitPicture(view.picture, width - 2 - FACT_WIDTH, height - 2, { ...theme, isWatched: true });
}

/** The board, and beside it what is left of the fleet that is under fire on the larger one. */
export function drawInset(stage: Stage, rect: Rect, inset: Inset, fit: Fit): void {
  const canvas = stage.panel(rect, { ...inset, padding: 0 });
  const hasNames = canvas.width - fit.width >= NAMED_FACT_WIDTH;
  const [board, beside] = splitAcross(canvas.rect, [0, (hasNames ? NAMED_FACT_WIDTH : FACT_WIDTH) - 1]);
  drawGrid(canvas.at(board), inset.view, fit);
  const list = canvas.at(beside);
  list.text(0, 0, inset.factsTitle, { tone: 'dim', underline: true });
  inset.facts.forEach(({ label, value, tone }, index) => {
    const name = hasNames ? label.padEnd(12) : `${label.charAt(0)} `;
    list.spans(0, index + 1, [
      { text: name, tone: 'dim' },
      { text: value, tone },
    ]);
  });
}
