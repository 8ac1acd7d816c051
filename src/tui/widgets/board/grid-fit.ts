import type { Axis, Picture } from '../../../core/display/picture';
import { clamp, mostBy } from '../../../core/numbers';

/** How one cell is drawn. A pitch is the distance to the next cell, and what the cell leaves of it is for rules. */
export interface CellShape {
  art: 'drawing' | 'face' | 'glyph' | 'tile';
  width: number;
  height: number;
  pitchX: number;
  pitchY: number;
}

const shape = (
  art: CellShape['art'],
  width: number,
  height: number,
  pitchX: number,
  pitchY: number,
): CellShape => ({
  art,
  width,
  height,
  pitchX,
  pitchY,
});

const SPACIOUS = [shape('drawing', 7, 3, 8, 4), shape('drawing', 5, 2, 6, 3), shape('face', 3, 1, 4, 2)];
const TIGHTEST = shape('glyph', 1, 1, 2, 1);
/** In pixels, which are a column wide and half a row high. */
const TILES = [16, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1].map((size) =>
  shape('tile', size, size / 2, size, size / 2),
);

/** Richest first. */
const SHAPES = {
  ruled: [...SPACIOUS, shape('face', 3, 1, 4, 1), shape('glyph', 2, 1, 3, 1), TIGHTEST],
  open: [...SPACIOUS, shape('face', 3, 1, 3, 1), TIGHTEST],
};

export interface FitOptions {
  hasPixels?: boolean;
  /** Down to a pixel a cell, without labels. */
  mayShrink?: boolean;
  isLabelled?: false;
}

/** Longer labels keep only their last digits. */
export const LONGEST_LABEL = 6;
export const PANE_GAP = 1;

/** What of a picture goes into an area, and in cells of which shape. */
export interface Fit {
  shape: CellShape;
  /** The columns that the row labels take, and the rows above the cells. */
  margin: number;
  header: number;
  /** Whether a ruled pane has room for its top and bottom rules. */
  framed: boolean;
  /** The cells of each pane, and the panes, that are shown. */
  columns: number;
  rows: number;
  panesAcross: number;
  panesDown: number;
  paneWidth: number;
  paneHeight: number;
  width: number;
  height: number;
}

export const lengthOf = ({ least, most }: Axis): number => most - least + 1;

export function labelWidth(axis: Axis): number {
  return Math.min(LONGEST_LABEL, Math.max(axis.label(axis.least).length, axis.label(axis.most).length));
}

function fitShape(
  picture: Picture,
  shape: CellShape,
  width: number,
  height: number,
  wantsFrame: boolean,
  hasLabels = true,
): Fit {
  const framed = wantsFrame && picture.ruled && shape.pitchY > shape.height;
  const margin = hasLabels ? labelWidth(picture.rows) + 1 : 0;
  const header = (hasLabels ? 1 : 0) + (picture.panes.length > 1 ? 1 : 0) + (framed ? 1 : 0);
  // The last cell needs no gap after it, but does need its closing rule.
  const slackX = picture.ruled ? 0 : shape.pitchX - shape.width;
  const slackY = framed ? 0 : shape.pitchY - shape.height;

  const columns = clamp(Math.floor((width - margin + slackX) / shape.pitchX), 1, lengthOf(picture.columns));
  const rows = clamp(Math.floor((height - header + slackY) / shape.pitchY), 1, lengthOf(picture.rows));
  const paneWidth = margin + columns * shape.pitchX - slackX;
  const paneHeight = header + Math.ceil(rows * shape.pitchY - slackY);
  const allDown = picture.panes.length / picture.panesAcross;
  const panesAcross = clamp(Math.floor((width + PANE_GAP) / (paneWidth + PANE_GAP)), 1, picture.panesAcross);
  const panesDown = clamp(Math.floor(height / paneHeight), 1, allDown);
  return {
    shape,
    margin,
    header,
    framed,
    columns,
    rows,
    panesAcross,
    panesDown,
    paneWidth,
    paneHeight,
    width: panesAcross * (paneWidth + PANE_GAP) - PANE_GAP,
    height: panesDown * paneHeight,
  };
}

export const cellsOf = ({ columns, rows, panes }: Picture): number =>
  lengthOf(columns) * lengthOf(rows) * panes.length;

export function cellsShown(fit: Fit): number {
  return fit.columns * fit.rows * fit.panesAcross * fit.panesDown;
}

/** The largest cells that show the most of the picture. */
export function fitPicture(
  picture: Picture,
  width: number,
  height: number,
  { hasPixels, mayShrink, isLabelled }: FitOptions,
): Fit {
  const fitsOf = (shape: CellShape): Fit[] => {
    const fit = (wantsFrame: boolean, hasLabels?: boolean) =>
      fitShape(picture, shape, width, height, wantsFrame, hasLabels);
    if (shape.art !== 'tile') return [fit(true), fit(false)];
    return [
      ...(shape.width > 1 && isLabelled !== false ? [fit(false)] : []),
      ...(mayShrink ? [fit(false, false)] : []),
    ];
  };
  const shapes = hasPixels && picture.tile ? TILES : SHAPES[picture.ruled ? 'ruled' : 'open'];
  const fits: Fit[] = [];
  for (const shape of shapes) {
    fits.push(...fitsOf(shape));
    if (fits.some((fit) => cellsShown(fit) === cellsOf(picture))) break;
  }
  return mostBy(fits, cellsShown);
}
