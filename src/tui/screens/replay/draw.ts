import { percent } from '../../../core/text';
import { curveOf } from '../../../replay/curve';
import type { Binding } from '../../terminal/binding';
import { layOut } from '../../terminal/layout';
import type { Rect } from '../../terminal/rect';
import { MARGINS, type Stage } from '../../terminal/stage';
import { drawBoards, type BoardPanel } from '../../widgets/board/boards';
import { drawTimeline } from '../../widgets/charts/timeline';
import { buttonRows, drawRows } from '../../widgets/text/rows';
import { colourOf } from './boards';
import { layOutReplay } from './layout';
import { drawReplayLog } from './log';
import type { ReplayModel } from './model';
import { movePanel, storyPanel } from './words';

export interface ReplayFrame {
  model: ReplayModel;
  boards: BoardPanel[];
  /** Those that are buttons go beneath the story. */
  bindings: Binding[];
  seek: (step: number) => void;
}

/** The move's panel keeps this height where it can, so that the story holds still from move to move. */
const MOVE_ROWS = 6;
const LEAST_LOG = 2;

function drawLog(stage: Stage, rect: Rect, { model, seek }: ReplayFrame): void {
  const { own, rival } = model.pairing;
  drawReplayLog(
    stage.panel(rect, { title: 'Moves', aside: rival && `${own.name} · ${rival.name}` }),
    model,
    seek,
  );
}

function drawWords(stage: Stage, rect: Rect, frame: ReplayFrame, hasLog: boolean): void {
  const { model, bindings } = frame;
  const width = rect.width - MARGINS;
  const buttons = buttonRows(bindings, width, stage.theme);
  // Before the first move the story has all the room.
  const kept = Math.min(MOVE_ROWS, rect.height >> 1);
  const move = model.pairing.position > 0 ? movePanel(model, width, kept) : undefined;
  const moveRows = move ? Math.max(kept, move.rows.length) : 0;
  const story = storyPanel(model, width, rect.height - moveRows - buttons.length - (move ? 2 : 1));
  const storyRows = [...story.rows, ...buttons];
  const boxes = layOut<'move' | 'story' | 'log'>(rect, {
    stack: [
      ...(move ? [{ name: 'move', size: moveRows } as const] : []),
      { name: 'story', size: Math.max(1, storyRows.length) },
      ...(hasLog ? [{ name: 'log', size: LEAST_LOG, grows: true, priority: 1 } as const] : []),
    ],
  });
  if (move) drawRows(stage.panel(boxes.move!, move), move.rows);
  drawRows(stage.panel(boxes.story!, story), storyRows);
  if (boxes.log) drawLog(stage, boxes.log, frame);
}

function drawGraph(stage: Stage, rect: Rect, { model, seek }: ReplayFrame): void {
  const { pairing, progress, review } = model;
  const panel = review
    ? { title: 'Expected finish', aside: progress < 1 ? `grading ${percent(progress)}` : 'lower is better' }
    : { title: 'Timeline' };
  drawTimeline(stage.panel(rect, panel), {
    lines: pairing.sides.map((side, place) => ({
      curve: curveOf(model.accountOf(side)),
      colour: colourOf(stage.theme, place),
    })),
    move: pairing.move,
    lastMove: pairing.lastMove,
    goTo: (move) => seek(pairing.stepOf(move)),
  });
}

export function drawReplay(stage: Stage, area: Rect, frame: ReplayFrame): void {
  const { boards, words, graph, log } = layOutReplay(
    area,
    frame.boards[0]!.view,
    frame.boards.length,
    stage.theme,
  );
  drawBoards(stage, boards, frame.boards);
  drawWords(stage, words, frame, log === undefined);
  drawGraph(stage, graph, frame);
  if (log) drawLog(stage, log, frame);
}
