// Where a replay's parts go: the boards side by side, a column of words beside them, and the graph beneath it all.
import { clamp } from '../../../core/numbers';
import { isTall, splitAcross, splitDown, type Rect } from '../../terminal/rect';
import type { Theme } from '../../terminal/theme';
import { fitBoard, type BoardView } from '../../widgets/board';

export interface ReplayLayout {
  boards: Rect[];
  words: Rect;
  graph: Rect;
  /** Beneath the boards, where they leave room. Otherwise the log shares the column of words. */
  log?: Rect;
}

/** The narrowest leaves room in 80 columns for two boards of 25 cells, with a gap. */
const WORDS = { narrowest: 28, widest: 56, leastRows: 9 };
const GRAPH_ROWS = { least: 5, most: 11 };
const LEAST_LOG = 3;

export function layOutReplay(area: Rect, view: BoardView, count: number, theme: Theme): ReplayLayout {
  const boardsIn = (field: Rect) => splitAcross(field, new Array<number>(count).fill(0));
  const fitIn = (width: number, height: number) => fitBoard(view, Math.floor(width / count), height, theme);
  if (isTall(area)) {
    const fit = fitIn(area.width, area.height - GRAPH_ROWS.least - WORDS.leastRows);
    const graphRows = clamp((area.height - fit.wholeHeight) >> 2, GRAPH_ROWS.least, GRAPH_ROWS.most);
    const [field, graph, words] = splitDown(area, [fit.wholeHeight, graphRows, 0]);
    return { boards: boardsIn(field), graph, words };
  }
  const fit = fitIn(area.width - WORDS.narrowest, area.height - GRAPH_ROWS.least);
  const spare = area.height - fit.wholeHeight;
  const graphRows = clamp(Math.min(spare, Math.round(area.height / 4)), GRAPH_ROWS.least, GRAPH_ROWS.most);
  const [top, graph] = splitDown(area, [0, graphRows]);
  const wordsWidth = clamp(area.width - count * (fit.width + 2), WORDS.narrowest, WORDS.widest);
  const [left, words] = splitAcross(top, [0, wordsWidth]);
  if (view.closeUp) return { boards: [left], words, graph };
  if (top.height - fit.wholeHeight < LEAST_LOG) return { boards: boardsIn(left), words, graph };
  const [field, log] = splitDown(left, [fit.wholeHeight, 0]);
  return { boards: boardsIn(field), words, graph, log };
}
