import type { Line } from '../../core/display/picture';
import { widthOf } from '../../core/text/width';
import type { Binding } from '../terminal/binding';
import { spansWidth, wrapLines, type Canvas, type Span } from '../terminal/canvas';
import { groupByLabel, keyChoices } from './keys';
import type { Heading } from './screen';

const GAP = 2;
/** Help and the way back come last in the list, and are the last to lose their room. */
const ENTRIES_KEPT = 2;
const NOTICE_ROWS = 4;

export function drawHeading(canvas: Canvas, [left, ...parts]: Heading): void {
  while (parts.length > 1 && widthOf(parts.join(' · ')) > canvas.width / 2) parts.pop();
  const right = parts.toReversed().join(' · ');
  const rightAt = canvas.width - widthOf(right) - 1;
  canvas
    .at({ ...canvas.rect, width: Math.max(0, rightAt - 1) })
    .spans(1, 0, [{ text: 'gridseek', tone: 'accent', bold: true }, { text: `  ${left}` }]);
  canvas.text(rightAt, 0, right, { tone: 'dim' });
}

/** The keys that work now, as many as fit. Each can be clicked. */
export function drawFooter(canvas: Canvas, bindings: readonly Binding[]): void {
  const listed = bindings.filter(
    ({ quiet, button, unavailable }) => !quiet && !button && unavailable === undefined,
  );
  const entries = groupByLabel(listed).map((group) => {
    const spans: Span[] = [
      { text: keyChoices(group)[0]!, tone: 'accent', bold: true },
      { text: ` ${group[0]!.label}`, tone: 'dim' },
    ];
    return { group, spans, width: spansWidth(spans) };
  });
  const total = () => entries.reduce((sum, { width }) => sum + width + GAP, 1 - GAP);
  while (entries.length > ENTRIES_KEPT && total() > canvas.width) entries.splice(-ENTRIES_KEPT - 1, 1);

  let x = 1;
  for (const { group, spans, width } of entries) {
    canvas.spans(x, 0, spans);
    // In a group such as "-+ speed", each key is its own button, and the label stands for the last.
    const keyWidth = spans[0]!.text.length / group.length;
    canvas.onClick({ x, y: 0, width, height: 1 }, (at) =>
      (group[Math.floor(at / keyWidth)] ?? group.at(-1)!).run(),
    );
    x += width + GAP;
  }
}

/** Over the bottom of the canvas, until the next key. */
export function drawNotices(canvas: Canvas, notices: readonly Line[]): void {
  const rows = wrapLines(notices, canvas.width - 2).slice(0, NOTICE_ROWS);
  rows.forEach(({ text, tone }, index) => {
    const y = canvas.height - rows.length + index;
    canvas.text(0, y, ` ${text}${' '.repeat(canvas.width)}`, { tone, inverse: true, bold: true });
  });
}
