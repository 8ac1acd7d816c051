import { splitAcross, splitDown, stackPanels, type Rect } from './rect';

/** How much of its parent a part takes, along the parent's direction. In a stack, that counts the rows beneath its title. */
interface Sizing {
  /** Without it, a part shares what the others leave. */
  size?: number;
  /** It takes a share of what is left, so `size` is only what is kept for it before a lesser part is let in. */
  grows?: boolean;
  /** Makes it optional: such parts are let in from the highest priority down, each if there is room for its `least`. */
  priority?: number;
  /** By default, its size. */
  least?: number;
}

/** A named box, or parts that lie side by side, one above another, or stacked as panels with titles. */
export type Part<Name extends string> = Sizing &
  ({ name: Name } | { across: Part<Name>[] } | { down: Part<Name>[] } | { stack: Part<Name>[] });

/** The parts that there is room for. Each costs `title` more than its size. */
function admitted<P extends Sizing>(parts: readonly P[], room: number, title: number): P[] {
  const byPriority = parts.toSorted(
    (a, b) => (b.priority ?? Number.MAX_VALUE) - (a.priority ?? Number.MAX_VALUE),
  );
  let left = room;
  const kept = byPriority.filter(({ size = 0, least = size, priority }) => {
    const fits = priority === undefined || least + title <= left;
    if (fits) left -= size + title;
    return fits;
  });
  return parts.filter((part) => kept.includes(part));
}

/** Divides an area into named boxes. A part that had no room is missing. */
export function layOut<Name extends string>(area: Rect, part: Part<Name>): Partial<Record<Name, Rect>> {
  if ('name' in part) return { [part.name]: area } as Partial<Record<Name, Rect>>;
  const [parts, split] =
    'across' in part
      ? [admitted(part.across, area.width, 0), splitAcross]
      : 'down' in part
        ? [admitted(part.down, area.height, 0), splitDown]
        : [admitted(part.stack, area.height, 1), stackPanels];
  const sizes = parts.map(({ size = 0, grows }) => (grows ? 0 : size));
  const boxes = split(area, sizes).map((rect, index) => layOut(rect, parts[index]!));
  return Object.assign({}, ...boxes) as Partial<Record<Name, Rect>>;
}
