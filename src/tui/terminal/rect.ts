import { clamp, sumOf } from '../../core/numbers';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Sizes along one axis. Each 0 takes an equal share of what the others leave. */
function share(total: number, sizes: readonly number[]): [offset: number, size: number][] {
  let spare = Math.max(0, total - sumOf(sizes));
  let sharers = sizes.filter((size) => size === 0).length;
  let offset = 0;
  return sizes.map((wanted) => {
    const size = clamp(wanted || Math.floor(spare / sharers--), 0, total - offset);
    if (wanted === 0) spare -= size;
    offset += size;
    return [offset - size, size];
  });
}

type Pieces<S extends readonly number[]> = { [K in keyof S]: Rect };

export function splitAcross<const S extends readonly number[]>(rect: Rect, widths: S): Pieces<S> {
  return share(rect.width, widths).map(([offset, width]) => ({
    ...rect,
    x: rect.x + offset,
    width,
  })) as Pieces<S>;
}

export function splitDown<const S extends readonly number[]>(rect: Rect, heights: S): Pieces<S> {
  return share(rect.height, heights).map(([offset, height]) => ({
    ...rect,
    y: rect.y + offset,
    height,
  })) as Pieces<S>;
}

/** Panels one above another that share their borders, by the rows inside each. Each 0 takes a share of the rest. */
export function stackPanels<const S extends readonly number[]>(rect: Rect, insides: S): Pieces<S> {
  const parts = splitDown(
    { ...rect, height: rect.height - 1 },
    insides.map((rows) => rows && rows + 1),
  );
  return parts.map((part) => ({ ...part, height: part.height + 1 })) as Pieces<S>;
}

export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return {
    x: x + across,
    y: y + down,
    width: Math.max(0, width - 2 * across),
    height: Math.max(0, height - 2 * down),
  };
}

export function centred(outer: Rect, wantedWidth: number, wantedHeight: number): Rect {
  const [width, height] = [Math.min(wantedWidth, outer.width), Math.min(wantedHeight, outer.height)];
  return {
    x: outer.x + ((outer.width - width) >> 1),
    y: outer.y + ((outer.height - height) >> 1),
    width,
    height,
  };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** The first of `shown` items out of `total`, so that `focus` is as near their middle as it can be. */
export function windowStart(focus: number, shown: number, total: number): number {
  return clamp(focus - Math.floor(shown / 2), 0, Math.max(0, total - shown));
}
