import type { Line } from '../../core/picture';
import type { Fact } from '../../core/presentation';
import { spansWidth, wrapLines } from '../canvas';
import type { Canvas, Span, Style } from '../canvas';
import { keyName } from '../keys';
import type { Binding } from '../screen';
import { flow } from '../text-layout';
import { flowSpans } from './board';

/** A row of a panel, laid out before it is drawn so that the panel can be made to fit. */
export type Row = (canvas: Canvas, y: number) => void;

const spanRow =
  (spans: Span[]): Row =>
  (canvas, y) =>
    void canvas.spans(0, y, spans);

export function textRows(lines: readonly (Line & Style)[], width: number): Row[] {
  return wrapLines(lines, width).map((line) => spanRow([line]));
}

export function flowedRows(items: readonly Span[][], width: number): Row[] {
  return flowSpans(items, width).map(spanRow);
}

export function factRows(facts: readonly Fact[], width: number): Row[] {
  const items = facts.map(({ label, value, tone }): Span[] => [
    { text: `${label} `, tone: 'dim' },
    { text: value, tone, bold: true },
  ]);
  return flowedRows(items, width);
}

export function buttonRows(bindings: readonly Binding[], width: number): Row[] {
  const spansOf = ({ keys, label }: Binding): Span[] => [
    { text: '[', tone: 'dim' },
    { text: keyName(keys[0]!), tone: 'accent', bold: true },
    { text: ` ${label}` },
    { text: ']', tone: 'dim' },
  ];
  const buttons = bindings.filter(({ button, unavailable }) => button && unavailable === undefined);
  return flow(buttons, (button) => spansWidth(spansOf(button)), width, 1).map((row) => (canvas, y) => {
    row.reduce((x, button) => {
      const end = canvas.spans(x, y, spansOf(button));
      canvas.onClick({ x, y, width: end - x, height: 1 }, button.run);
      return end + 1;
    }, 0);
  });
}

export function drawRows(canvas: Canvas, rows: readonly Row[]): void {
  rows.forEach((row, y) => row(canvas, y));
}
