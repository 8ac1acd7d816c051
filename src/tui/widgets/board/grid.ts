import type { Axis } from '../../../core/display/picture';
import type { Heat } from '../../../core/game/strategy';
import { middleRow } from '../../art/tiles';
import type { Canvas, Span } from '../../terminal/canvas';
import { centred, windowStart } from '../../terminal/rect';
import { drawGlyphs } from './glyph-pane';
import { labelWidth, lengthOf, LONGEST_LABEL, PANE_GAP, type Fit } from './grid-fit';
import type { GridView, Window } from './grid-view';
import { drawTiles } from './tile-pane';

const range = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);

function windowOf({ picture, cursor, viewport }: GridView, fit: Fit): Window {
  const centre = viewport?.centre ?? cursor ?? picture.focus;
  const along = (axis: Axis, at: number, shown: number) =>
    range(axis.least + windowStart(at - axis.least, shown, lengthOf(axis)), shown);
  const ys = along(picture.rows, centre.y, fit.rows);
  const { panesAcross, panes } = picture;
  const wanted = centre.pane;
  const across = range(windowStart(wanted % panesAcross, fit.panesAcross, panesAcross), fit.panesAcross);
  const down = range(
    windowStart(Math.floor(wanted / panesAcross), fit.panesDown, panes.length / panesAcross),
    fit.panesDown,
  );
  return {
    xs: along(picture.columns, centre.x, fit.columns),
    ys: picture.upward ? ys.reverse() : ys,
    panes: down.map((row) => across.map((column) => row * panesAcross + column)),
  };
}

/** Dims heat that is spread evenly: a belief in everything should not outshine a belief in one cell. */
function temper(heat: Heat, { xs, ys, panes }: Window): Heat {
  let total = 0;
  for (const pane of panes.flat()) for (const y of ys) for (const x of xs) total += heat(x, y, pane);
  const scale = 1 - (0.55 * total) / (panes.flat().length * ys.length * xs.length);
  return (x, y, pane) => scale * heat(x, y, pane);
}

function shortLabel(axis: Axis, value: number): string {
  const label = axis.label(value);
  return label.length > LONGEST_LABEL ? `…${label.slice(1 - LONGEST_LABEL)}` : label;
}

function drawLabels(
  canvas: Canvas,
  { picture, cursor, onClick }: GridView,
  fit: Fit,
  { xs, ys }: Window,
  pane: number,
): void {
  const { shape, margin, header } = fit;
  const focus = cursor ?? picture.focus;
  const isIdle = !cursor && !onClick;
  const styleOf = (isFocus: boolean) =>
    isFocus && !isIdle && pane === focus.pane
      ? ({ tone: 'warn', bold: true } as const)
      : ({ tone: 'dim' } as const);
  const every = Math.ceil((labelWidth(picture.columns) + 1) / shape.pitchX);
  xs.forEach((x, index) => {
    const label = shortLabel(picture.columns, x);
    const at = margin + index * shape.pitchX + Math.max(0, (shape.width - label.length) >> 1);
    if (x % every !== 0 || at + label.length > canvas.width) return;
    canvas.text(at, header - (fit.framed ? 2 : 1), label, styleOf(x === focus.x));
  });
  ys.forEach((y, index) => {
    canvas.text(
      0,
      header +
        (shape.art === 'tile'
          ? middleRow(index * shape.width, shape.width)
          : index * shape.pitchY + ((shape.height - 1) >> 1)),
      shortLabel(picture.rows, y).padStart(margin - 1),
      styleOf(y === focus.y),
    );
  });
}

function drawPane(canvas: Canvas, view: GridView, fit: Fit, window: Window, pane: number): void {
  const { picture, onClick } = view;
  const { shape, margin, header } = fit;
  const { xs, ys } = window;
  if (picture.panes.length > 1) {
    const isOwn = pane === picture.focus.pane;
    canvas.centre(0, `${isOwn ? '▸ ' : ''}${picture.panes[pane]}`, {
      tone: isOwn ? 'accent' : 'dim',
      bold: isOwn,
    });
  }
  if (margin > 0) drawLabels(canvas, view, fit, window, pane);
  (shape.art === 'tile' ? drawTiles : drawGlyphs)(canvas, view, fit, window, pane);
  if (!onClick) return;
  canvas.onClick(
    { x: margin, y: header, width: xs.length * shape.pitchX, height: fit.paneHeight - header },
    (x, y) => {
      const [upper, lower] = [y, y + 0.5].map((half) => ys[Math.floor(half / shape.pitchY)]);
      // With tiles of an odd size, some rows are half in one cell and half in the next, and a guess would cost a move.
      if (lower === undefined || lower === upper)
        onClick({ x: xs[Math.floor(x / shape.pitchX)]!, y: upper!, pane });
    },
  );
}

/** The ways in which the grid goes on, and where each landmark that is out of sight lies. */
function signposts({ picture, viewport }: GridView, { xs, ys, panes }: Window): Span[] {
  const { columns, rows, upward } = picture;
  const arrowTo = (x: number, y: number) => {
    const side = (value: number, shown: number[]) =>
      value < Math.min(...shown) ? -1 : value > Math.max(...shown) ? 1 : 0;
    return ['↖↑↗', '← →', '↙↓↘'][1 + side(y, ys) * (upward ? -1 : 1)]!.charAt(1 + side(x, xs)).trim();
  };
  const [x, y] = [xs[0]!, ys[0]!];
  const more = [
    arrowTo(columns.least, y),
    arrowTo(x, rows.least),
    arrowTo(x, rows.most),
    arrowTo(columns.most, y),
  ].join('');
  const landmarks = picture.landmarks.flatMap(({ spot, mark }): Span[] => {
    const where = panes.flat().includes(spot.pane)
      ? arrowTo(spot.x, spot.y)
      : `on ${picture.panes[spot.pane]}`;
    return where === '' ? [] : [{ text: ` ${mark.label} ${where} `, tone: mark.tone, bold: true }];
  });
  return [
    ...landmarks,
    ...(more === '' ? [] : [{ text: ` more ${more}${viewport ? ' (tab)' : ''} `, tone: 'dim' } as const]),
  ];
}

/** Draws any game's picture in the middle of the canvas, and returns signposts to what it could not show. */
export function drawGrid(canvas: Canvas, view: GridView, fit: Fit): Span[] {
  const window = windowOf(view, fit);
  const tempered = { ...view, heat: view.heat && temper(view.heat, window) };
  const origin = centred(canvas.rect, fit.width, fit.height);
  window.panes.forEach((row, down) => {
    row.forEach((pane, across) => {
      const [x, y] = [origin.x + across * (fit.paneWidth + PANE_GAP), origin.y + down * fit.paneHeight];
      const [width, height] = [
        Math.min(fit.paneWidth, origin.width),
        Math.min(fit.paneHeight, origin.height),
      ];
      drawPane(canvas.at({ x, y, width, height }), tempered, fit, window, pane);
    });
  });
  canvas.offer(view.viewport?.bindings(view.picture, fit, view.cursor ?? view.picture.focus) ?? []);
  return signposts(view, window);
}
