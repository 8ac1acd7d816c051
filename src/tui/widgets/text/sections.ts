import type { ManualSection } from '../../../core/display/narrator';
import type { Span } from '../../terminal/canvas';
import { wrap } from '../../terminal/text-layout';

function listItem(text: string, width: number): Span[][] {
  const bold = text.startsWith('▸');
  return wrap(text.slice(2), width - 2).map((row, index) => [
    { text: (index === 0 ? text.slice(0, 2) : '  ') + row, bold },
  ]);
}

export function sectionRows(sections: readonly ManualSection[], width: number): Span[][] {
  return sections
    .flatMap(({ heading, paragraphs, isList }): Span[][] => [
      [{ text: heading, tone: 'accent', bold: true }],
      ...(isList
        ? [...paragraphs.flatMap((text) => listItem(text, width)), []]
        : paragraphs.flatMap((text) => [...wrap(text, width).map((row) => [{ text: row }]), []])),
    ])
    .slice(0, -1);
}
