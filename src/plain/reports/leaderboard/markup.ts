import { printable } from '../../../core/text';

/** HTML that is ready for the page. Anything else that is put into it is escaped, so that names stay text. */
export class Markup {
  constructor(readonly html: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function render(part: Part): string {
  if (part instanceof Markup) return part.html;
  if (typeof part === 'number') return String(Number(part.toFixed(2)));
  if (typeof part === 'string') return printable(part).replace(/[&<>"']/g, (mark) => ENTITIES[mark]!);
  return part ? part.map(render).join('') : '';
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** A tag for templates. Numbers are coordinates, and keep two decimals. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(literals.map((literal, index) => literal + render(parts[index])).join(''));
}
