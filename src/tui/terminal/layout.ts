import { splitAcross, splitDown, stackPanels, type Rect } from './rect';

/** How much of its parent a part takes, along the parent's direction. In a stack, that counts the rows inside its border. */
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

/** A named box, or parts that lie side by side, one above another, or stacked with their borders shared. */
export type Part<Name extends string> = Sizing &
  ({ name: Name } | { across: Part<Name>[] } | { down: Part<Name>[] } | { stack: Part<Name>[] });

/** If `isJoined`, its top border is the bottom one of the box above. */
export type Box = Rect & { isJoined: boolean };

/** The parts that there is room for. Each costs `border` more than its size. */
function admitted<P extends Sizing>(parts: readonly P[], room: number, border: number): P[] {
  const byPriority = parts.toSorted(
    (a, b) => (b.priority ?? Number.MAX_VALUE) - (a.priority ?? Number.MAX_VALUE),
  );
  let left = room;
  const kept = byPriority.filter(({ size = 0, least = size, priority }) => {
    const fits = priority === undefined || least + border <= left;
    if (fits) left -= size + border;
    return fits;
  });
  return parts.filter((part) => kept.includes(part));
}

/** Divides an area into named boxes. A part that had no room is missing, and if no part grows, the last one does. */
export function layOut<Name extends string>(
  area: Rect,
  part: Part<Name>,
  isJoined = false,
): Partial<Record<Name, Box>> {
  if ('name' in part) return { [part.name]: { ...area, isJoined } } as Partial<Record<Name, Box>>;
  const [parts, split] =
    'across' in part
      ? [admitted(part.across, area.width, 0), splitAcross]
      : 'down' in part
        ? [admitted(part.down, area.height, 0), splitDown]
        : [admitted(part.stack, area.height - 1, 1), stackPanels];
  const sizes = parts.map(({ size = 0, grows }) => (grows ? 0 : size));
  const boxes = split(area, sizes.includes(0) ? sizes : sizes.with(-1, 0)).map((rect, index) =>
    layOut(rect, parts[index]!, 'stack' in part && index > 0),
  );
  return Object.assign({}, ...boxes) as Partial<Record<Name, Box>>;
}
