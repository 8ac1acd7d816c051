import { widthOf } from '../../../core/text/width';
import type { Side } from '../../../replay/pairing';
import type { Canvas } from '../../terminal/canvas';
import { firstWords } from '../../terminal/text-layout';
import { drawTurns, turnLines } from '../../widgets/text/turn-log';
import type { ReplayModel } from './model';
import { VERDICT_LOOKS } from './words';

/** A side's move in a few words, with the sign of its verdict. */
function drawMove(canvas: Canvas, y: number, model: ReplayModel, side: Side, move: number): void {
  const turn = side.turns[move - 1];
  if (turn === undefined) return;
  const [line] = turnLines(side.track, side.presentation, turn);
  const { sign, tone } = VERDICT_LOOKS[model.reviewOf(side)?.gradeOf(turn)?.verdict ?? 'best'];
  const [text, width] = [line?.text ?? '', canvas.width - sign.length - 2];
  // Half of an answer would mislead, so one that does not fit is left out whole.
  const brief = widthOf(text) <= width ? text : text.split(':')[0]!;
  const words = firstWords(brief, width).replace(/(,| to| the)$/, '');
  const end = canvas.text(0, y, words, { tone: line?.tone, bold: move === model.pairing.move });
  canvas.text(end + 1, y, sign, { tone, bold: true });
}

/** The moves so far, with a rival's beside them. Each can be clicked. */
export function drawReplayLog(canvas: Canvas, model: ReplayModel, seek: (step: number) => void): void {
  const { pairing, own, review } = model;
  if (pairing.position === 0)
    return void canvas.paragraphs(0, [{ text: 'The deal. Press → to step, or space to play.', tone: 'dim' }]);
  if (!pairing.rival)
    return drawTurns(canvas, own.track, own.presentation, (turn) => ({
      sign: VERDICT_LOOKS[review?.gradeOf(turn)?.verdict ?? 'best'].sign,
      onClick: () => seek(turn),
    }));

  const margin = String(pairing.lastMove).length + 1;
  const width = (canvas.width - margin) >> 1;
  const first = Math.max(1, pairing.move - canvas.height + 1);
  for (let move = first; move <= pairing.move; move++) {
    const y = move - first;
    canvas.text(0, y, String(move).padStart(margin - 1), { tone: 'dim' });
    pairing.sides.forEach((side, place) =>
      drawMove(
        canvas.at({ ...canvas.rect, x: canvas.rect.x + margin + place * width, width }),
        y,
        model,
        side,
        move,
      ),
    );
    canvas.onClick({ x: 0, y, width: canvas.width, height: 1 }, () => seek(pairing.stepOf(move)));
  }
}
