import { widthOf } from '../../../core/text/width';
import { describeComparison, figureRows } from '../../../stats/figures';
import { byRank, type BenchmarkReport } from '../../../stats/report';
import type { Canvas } from '../../terminal/canvas';
import { drawTable } from '../../widgets/text/table';

const LONGEST_NAME = 14;

/** The benchmark's table by rank, with the comparison as a last column if there is room. */
export function drawFigures(
  canvas: Canvas,
  report: BenchmarkReport,
  selected: number,
  onClick: (index: number) => void,
): void {
  const [headings = [], ...figures] = figureRows(report);
  const ranked = byRank(report.strategies);
  const rows = ranked.map(({ name, versusBestCost }, row) => [
    ...figures[row]!,
    versusBestCost ? describeComparison(versusBestCost) : name === report.best ? 'the best' : '',
  ]);
  const columns = [...headings, 'more than the best'].map((heading, column) => ({
    heading,
    width: Math.min(
      column === 1 ? LONGEST_NAME : Infinity,
      Math.max(heading.length, ...rows.map((row) => widthOf(row[column]!))),
    ),
    right: column > 1 && column < headings.length,
  }));
  while (columns.length > 3 && columns.reduce((sum, { width }) => sum + width + 2, 0) > canvas.width)
    columns.pop();
  const rowAt = (index: number) => ({ cells: rows[index]!.slice(0, columns.length) });
  drawTable(canvas, {
    columns,
    length: rows.length,
    selected: ranked.indexOf(report.strategies[selected]!),
    rowAt,
    onClick: (row) => onClick(report.strategies.indexOf(ranked[row]!)),
  });
}
