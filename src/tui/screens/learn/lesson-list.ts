import { MOST_STARS } from '../../../play/lessons/attempt';
import { LESSONS } from '../../../play/lessons/catalogue';
import type { Canvas, Span } from '../../terminal/canvas';
import { drawTable } from '../../widgets/text/table';

export const starsSpan = (stars: number): Span => ({
  text: '★'.repeat(stars).padEnd(MOST_STARS, '·'),
  tone: 'warn',
  bold: true,
});

const COLUMNS = [
  { heading: '', width: 2, right: true },
  { heading: '' },
  { heading: '', width: MOST_STARS + 1 },
];

export function drawLessonList(
  canvas: Canvas,
  stars: ReadonlyMap<string, number>,
  selected: number | undefined,
  onClick: (index: number) => void,
): void {
  drawTable(canvas, {
    columns: COLUMNS,
    length: LESSONS.length,
    selected,
    rowAt: (index) => ({
      cells: [String(index + 1), LESSONS[index]!.title, starsSpan(stars.get(LESSONS[index]!.id) ?? 0).text],
    }),
    onClick,
  });
}
