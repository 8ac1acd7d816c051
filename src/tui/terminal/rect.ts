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

/** A panel that takes what the others leave would rather have this many rows than space around it. */
const ROOMY_PANEL = 3;

/** Panels one above another, by the rows beneath each title. Each 0 takes a share of the rest. A blank row parts them if it can be spared. */
export function stackPanels<const S extends readonly number[]>(rect: Rect, insides: S): Pieces<S> {
  const needed = sumOf(insides.map((rows) => (rows || ROOMY_PANEL) + 2)) - 1;
  const gap = needed <= rect.height ? 1 : 0;
  const parts = splitDown(
    { ...rect, height: rect.height + gap },
    insides.map((rows) => rows && rows + 1 + gap),
  );
  return parts.map((part) => ({ ...part, height: Math.max(0, part.height - gap) })) as Pieces<S>;
}

/** A window that is taller than it is wide, or too narrow for two columns, stacks what would lie side by side. */
export const isTall = ({ width, height }: Pick<Rect, 'width' | 'height'>): boolean =>
  width < 60 || 2 * height > 1.1 * width;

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
