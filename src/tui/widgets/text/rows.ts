import type { Fact } from '../../../core/display/painter';
import { stepOf } from '../../../core/display/palette';
import type { Line } from '../../../core/display/picture';
import { keyName } from '../../shell/keys';
import type { Binding } from '../../terminal/binding';
import { spansWidth, wrapLines, type Canvas, type Span, type Style } from '../../terminal/canvas';
import { flow } from '../../terminal/text-layout';
import type { Theme } from '../../terminal/theme';

const [SHORTEST_GAUGE, LONGEST_GAUGE] = [6, 36];

/** A row of a panel, laid out before it is drawn so that the panel can be made to fit. */
export type Row = (canvas: Canvas, y: number) => void;

export const spanRow =
  (spans: Span[]): Row =>
  (canvas, y) =>
    void canvas.spans(0, y, spans);

export function textRows(lines: readonly (Line & Style)[], width: number): Row[] {
  return wrapLines(lines, width).map((line) => spanRow([line]));
}

/** A stretch of a bar's track. Without colours to spare it is hatched. */
export function trackSpan(length: number, { surfaces }: Theme): Span {
  return surfaces
    ? { text: ' '.repeat(length), background: surfaces.track }
    : { text: '░'.repeat(length), tone: 'rule' };
}

function gaugeRow({ label, value, tone, gauge }: Fact): Row {
  const { lit, colours } = gauge!;
  return (canvas, y) => {
    const { theme } = canvas;
    const words: Span[] = [
      { text: label && `${label} `, tone: 'dim' },
      { text: value, tone, bold: true },
    ];
    // Room is kept for longer words than these, so that the bar holds still.
    const length = Math.min(LONGEST_GAUGE, canvas.width - Math.max(label ? 9 : 17, spansWidth(words) + 1));
    if (length < SHORTEST_GAUGE) return void canvas.spans(0, y, words);
    const bar = Array.from({ length: Math.ceil((length * lit) / colours.length) }, (_, at): Span => ({
      text: '█',
      ...(theme.surfaces ? { colour: stepOf(colours, at / length) } : { tone }),
    }));
    canvas.spans(0, y, [...bar, trackSpan(length - bar.length, theme), { text: ' ' }, ...words]);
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
  let columns = Math.min(4, items.length);
  while (columns > 1 && spareWith(columns) < 2 * (columns - 1)) columns--;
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

export function buttonSpans({ keys, label, quiet }: Binding, { surfaces }: Theme): Span[] {
  const background = quiet ? undefined : surfaces?.raised;
  const [open, close] = !surfaces ? ['[', ']'] : quiet ? ['', ''] : [' ', ' '];
  return [
    { text: open, tone: 'dim', background },
    { text: keyName(keys[0]!), tone: quiet ? 'dim' : 'accent', bold: !quiet, background },
    { text: ` ${label}`, tone: quiet ? 'dim' : 'plain', background },
    { text: close, tone: 'dim', background },
  ];
}

/** On a touch screen there are none, since the footer has larger ones. */
export function buttonRows(bindings: readonly Binding[], width: number, theme: Theme): Row[] {
  const buttons = bindings.filter(
    ({ button, unavailable }) => button && unavailable === undefined && !theme.isTouch,
  );
  return flow(buttons, (button) => spansWidth(buttonSpans(button, theme)), width, 1).map(
    (row) => (canvas, y) => {
      row.reduce((x, button) => {
        const end = canvas.spans(x, y, buttonSpans(button, theme));
        canvas.onClick({ x, y, width: end - x, height: 1 }, button.run);
        return end + 1;
      }, 0);
    },
  );
}

export function drawRows(canvas: Canvas, rows: readonly Row[]): void {
  rows.forEach((row, y) => row(canvas, y));
}
