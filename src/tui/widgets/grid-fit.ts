import type { Axis, Picture } from '../../core/picture';
import { clamp } from '../rect';

/** How one cell is drawn. A pitch is the distance to the next cell, and what the cell leaves of it is for rules. */
export interface Form {
  art: 'drawing' | 'face' | 'glyph' | 'half';
  width: number;
  height: number;
  pitchX: number;
  pitchY: number;
}

const form = (art: Form['art'], width: number, height: number, pitchX: number, pitchY: number): Form => ({
  art,
  width,
  height,
  pitchX,
  pitchY,
});

const SPACIOUS = [form('drawing', 7, 3, 8, 4), form('drawing', 5, 2, 6, 3), form('face', 3, 1, 4, 2)];
const TIGHTEST = form('glyph', 1, 1, 2, 1);
const HALF_BLOCKS = form('half', 1, 0.5, 1, 0.5);

/** Richest first. */
const FORMS = {
  ruled: [...SPACIOUS, form('face', 3, 1, 4, 1), form('glyph', 2, 1, 3, 1), TIGHTEST],
  open: [...SPACIOUS, form('face', 3, 1, 3, 1), TIGHTEST],
};

/** Longer labels keep only their last digits. */
export const LONGEST_LABEL = 6;
export const PANE_GAP = 1;

/** What of a picture goes into an area, and in which form. */
export interface Fit {
  form: Form;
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

function fitForm(picture: Picture, form: Form, width: number, height: number, wantsFrame = false): Fit {
  const hasLabels = form.art !== 'half';
  const framed = wantsFrame && picture.ruled && form.pitchY > form.height;
  const margin = hasLabels ? labelWidth(picture.rows) + 1 : 0;
  const header = (hasLabels ? 1 : 0) + (picture.panes.length > 1 ? 1 : 0) + (framed ? 1 : 0);
  // The last cell needs no gap after it, but does need its closing rule.
  const slackX = picture.ruled ? 0 : form.pitchX - form.width;
  const slackY = framed ? 0 : form.pitchY - form.height;

  const columns = clamp(Math.floor((width - margin + slackX) / form.pitchX), 1, lengthOf(picture.columns));
  const rows = clamp(Math.floor((height - header + slackY) / form.pitchY), 1, lengthOf(picture.rows));
  const paneWidth = margin + columns * form.pitchX - slackX;
  const paneHeight = header + Math.ceil(rows * form.pitchY - slackY);
  const allDown = picture.panes.length / picture.panesAcross;
  const panesAcross = clamp(Math.floor((width + PANE_GAP) / (paneWidth + PANE_GAP)), 1, picture.panesAcross);
  const panesDown = clamp(Math.floor(height / paneHeight), 1, allDown);
  return {
    form,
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

export function cellsShown(fit: Fit): number {
  return fit.columns * fit.rows * fit.panesAcross * fit.panesDown;
}

/** The richest of the forms that show the most cells. Half blocks are for watching: they cannot be aimed at. */
export function fitPicture(picture: Picture, width: number, height: number, mayHalve = false): Fit {
  const forms = picture.ruled ? FORMS.ruled : [...FORMS.open, ...(mayHalve ? [HALF_BLOCKS] : [])];
  return forms
    .flatMap((form) => [fitForm(picture, form, width, height, true), fitForm(picture, form, width, height)])
    .reduce((best, fit) => (cellsShown(fit) > cellsShown(best) ? fit : best));
}
