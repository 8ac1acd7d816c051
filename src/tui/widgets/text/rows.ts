import type { Fact } from '../../../core/display/painter';
import type { Line } from '../../../core/display/picture';
import { clamp } from '../../../core/numbers';
import { keyName } from '../../shell/keys';
import type { Binding } from '../../terminal/binding';
import { spansWidth, wrapLines, type Canvas, type Span, type Style } from '../../terminal/canvas';
import { flow } from '../../terminal/text-layout';
import { flowSpans } from '../board';

/** A row of a panel, laid out before it is drawn so that the panel can be made to fit. */
export type Row = (canvas: Canvas, y: number) => void;

export const spanRow =
  (spans: Span[]): Row =>
  (canvas, y) =>
    void canvas.spans(0, y, spans);

export function textRows(lines: readonly (Line & Style)[], width: number): Row[] {
  return wrapLines(lines, width).map((line) => spanRow([line]));
}

export function flowedRows(items: readonly Span[][], width: number): Row[] {
  return flowSpans(items, width).map(spanRow);
}

function gaugeRow({ label, value, tone, gauge }: Fact): Row {
  const { lit, colours } = gauge!;
  return (canvas, y) => {
    const words: Span[] = [
      { text: label && `${label} `, tone: 'dim' },
      { text: value, tone, bold: true },
    ];
    // Room is kept for longer words than these, so that the bar holds still.
    const segment = clamp(
      Math.floor((canvas.width - Math.max(17, spansWidth(words) + 1)) / colours.length),
      1,
      4,
    );
    const bar = colours.map((colour, index): Span => {
      if (index >= lit) return { text: '░'.repeat(segment), tone: 'rule' };
      return { text: '█'.repeat(segment), ...(canvas.theme.heat.length > 0 ? { colour } : { tone }) };
    });
    const fits = spansWidth(bar) + spansWidth(words) < canvas.width;
    canvas.spans(0, y, fits ? [...bar, { text: ' ' }, ...words] : words);
  };
}

export function factRows(facts: readonly Fact[], width: number): Row[] {
  const figures = facts.filter(({ gauge }) => !gauge);
  return [
    ...facts.filter(({ gauge }) => gauge).map(gaugeRow),
    ...(figures.length > 0 ? columnRows(figures, width) : []),
  ];
}

/** In as many aligned columns as fit. */
function columnRows(facts: readonly Fact[], width: number): Row[] {
  const items = facts.map(({ label, value, tone }): Span[] => [
    { text: label && `${label} `, tone: 'dim' },
    { text: value, tone, bold: true },
  ]);
  if (items.some((item) => spansWidth(item) > width)) {
    return textRows(
      facts.map(({ label, value, tone }) => ({ text: `${label} ${value.replace(',', ', ')}`, tone })),
      width,
    );
  }
  const widthsFor = (columns: number) =>
    Array.from({ length: columns }, (_, column) =>
      Math.max(...items.filter((_, index) => index % columns === column).map(spansWidth)),
    );
  const spareWith = (columns: number) => widthsFor(columns).reduce((left, used) => left - used, width);
  let columns = Math.min(width < 44 ? 2 : 4, items.length);
  while (columns > 1 && spareWith(columns) < columns - 1) columns--;
  const gap = Math.min(4, Math.floor(spareWith(columns) / Math.max(1, columns - 1)));
  const widths = widthsFor(columns);

  return Array.from({ length: Math.ceil(items.length / columns) }, (_, row) => (canvas, y) => {
    let x = 0;
    items.slice(row * columns, (row + 1) * columns).forEach((item, column) => {
      canvas.spans(x, y, item);
      x += widths[column]! + gap;
    });
  });
}

export function buttonRows(bindings: readonly Binding[], width: number): Row[] {
  const spansOf = ({ keys, label, quiet }: Binding): Span[] =>
    quiet
      ? [{ text: `[${keyName(keys[0]!)} ${label}]`, tone: 'dim' }]
      : [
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
