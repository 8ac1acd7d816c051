import { menuSetup } from '../../../core/game/setup';
import { games } from '../../../games';
import { drawLogo, logoRows } from '../../art/logo';
import type { Canvas } from '../../terminal/canvas';
import { centred, splitAcross, splitDown } from '../../terminal/rect';
import { exampleBoard } from './example';
import { drawGrid } from './grid';
import { fitPicture } from './grid-fit';

const BOARD_ROWS = 22;
const TEXT_ROWS = 2;
const GAP = 1;

/** The title and the three games, for a screen with nothing else to show. */
export class Poster {
  private readonly examples = games.map((game) => ({ game, view: exampleBoard(menuSetup(game)) }));

  draw(canvas: Canvas, text: string): void {
    const { examples } = this;
    const titleRows = logoRows(canvas.width, canvas.height - BOARD_ROWS);
    const width = Math.floor(canvas.width / examples.length) - GAP;
    const room = canvas.height - titleRows - TEXT_ROWS - 1;
    const fits = examples.map(({ view }) =>
      fitPicture(view.picture, width, room, { ...canvas.theme, mayShrink: true, isLabelled: false }),
    );
    const boardRows = canvas.theme.hasPixels ? Math.max(...fits.map(({ height }) => height)) + 1 : 0;
    const whole = centred(canvas.rect, canvas.width, titleRows + TEXT_ROWS + boardRows);
    const [logo, words, boards] = splitDown(whole, [titleRows, TEXT_ROWS, 0]);
    drawLogo(canvas.at(logo));
    canvas.at(words).centre(0, text, { bold: true });
    if (boardRows === 0) return;
    splitAcross(
      boards,
      examples.map(() => 0),
    ).forEach((rect, index) => {
      const { game, view } = examples[index]!;
      drawGrid(canvas.at({ ...rect, height: boardRows - 1 }), view, fits[index]!);
      canvas.at(rect).centre(boardRows - 1, game.title, { tone: 'dim' });
    });
  }
}
