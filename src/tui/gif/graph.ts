import { DARK_PAGE, type Colour } from '../../core/display/palette';
import { clamp } from '../../core/numbers';
import { heightAt, scaleOf, type Curve } from '../../replay/curve';
import type { Rect } from '../terminal/rect';
import { FONT_HEIGHT } from './font';
import type { Raster } from './raster';

const LINE = 2;
const TYPE = 2;
const MARK = 6;

/** The curves as far as a move, with the first one's mistakes marked beneath. */
export function paintGraph(
  raster: Raster,
  area: Rect,
  lines: readonly { curve: Curve; colour: Colour }[],
  { move, lastMove }: { move: number; lastMove: number },
): void {
  const scale = scaleOf(lines.map(({ curve }) => curve));
  if (!scale) return;
  const { least, most } = scale;
  const height = area.height - 2 * MARK;
  const labelWidth = raster.write(area.x, area.y, String(most), DARK_PAGE.dim, TYPE);
  raster.write(area.x, area.y + height - TYPE * FONT_HEIGHT, String(least), DARK_PAGE.dim, TYPE);
  const left = area.x + labelWidth + 2 * MARK;
  const pitch = (area.x + area.width - left - MARK) / Math.max(1, lastMove);
  raster.fill(left, area.y + height + MARK + 2, area.x + area.width - left, LINE, DARK_PAGE.rule);

  const yOf = (value: number) =>
    area.y + Math.round((height - LINE) * clamp((most - value) / (most - least), 0, 1));
  for (const {
    curve: { points },
    colour,
  } of lines.toReversed()) {
    const end = Math.min(move, points.length - 1);
    const yAt = (x: number) => yOf(heightAt(points, Math.min(end, x / pitch)));
    for (let x = 0; x <= end * pitch; x++) {
      const [here, next] = [yAt(x), yAt(x + 1)];
      raster.fill(left + x, Math.min(here, next), LINE, Math.abs(here - next) + LINE, colour);
    }
  }
  for (const mark of lines[0]!.curve.marks.filter((mark) => mark.move <= move))
    raster.fill(left + Math.round(mark.move * pitch) - 2, area.y + height + MARK, MARK, MARK, DARK_PAGE.bad);
}
