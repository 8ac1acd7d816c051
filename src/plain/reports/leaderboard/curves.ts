import type { ContenderReport } from '../../../stats/report';
import { axisOver, type Axis } from './axis';
import { markup, type Markup } from './markup';
import { COLOURED_PLACES, colourOf } from './style';

const SIZE = { width: 1100, height: 420 };
const PLOT = { left: 46, right: 880, top: 10, bottom: 370 };
const KEY = { left: 912, pitch: 28, nameLength: 17 };
const SHARES = [0, 0.25, 0.5, 0.75, 1];

const xOf = (axis: Axis, moves: number) => PLOT.left + (PLOT.right - PLOT.left) * axis.share(moves);
const yOf = (share: number) => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;

/** A staircase, with at most one step for each unit of width, however many lengths of game there were. */
function staircase({ histogram, games }: ContenderReport, axis: Axis): Markup {
  const steps = new Map<number, number>();
  let won = 0;
  for (const [moves, count] of histogram)
    steps.set(Math.round(xOf(axis, moves)), yOf((won += count) / games));
  return markup`M${PLOT.left} ${PLOT.bottom}${[...steps].map(([x, y]) => markup`H${x}V${y}`)}H${PLOT.right}`;
}

function keyEntry(row: number, label: string): Markup {
  const characters = [...label];
  const text =
    characters.length > KEY.nameLength ? `${characters.slice(0, KEY.nameLength - 1).join('')}…` : label;
  const y = PLOT.top + 10 + KEY.pitch * row;
  return markup`<path d="M${KEY.left} ${y}h22"/><text x="${KEY.left + 30}" y="${y + 5}">${text}</text>`;
}

/** The share of its games that each contender won within so many moves. Someone must have won one. */
export function curvesChart(ranked: readonly ContenderReport[], unit: string): Markup {
  const lengths = ranked.flatMap(({ min, max }) => (min === null ? [] : [min, max!]));
  const axis = axisOver(Math.max(0, Math.min(...lengths) - 1), Math.max(...lengths), 10);
  const across = SHARES.map(
    (share) => markup`<path class="grid" d="M${PLOT.left} ${yOf(share)}H${PLOT.right}"/>
<text x="${PLOT.left - 8}" y="${yOf(share) + 5}" text-anchor="end">${100 * share}%</text>`,
  );
  const along = axis.ticks.filter(Number.isInteger).map(
    (tick) => markup`<path class="grid" d="M${xOf(axis, tick)} ${PLOT.top}V${PLOT.bottom}"/>
<text x="${xOf(axis, tick)}" y="${PLOT.bottom + 22}" text-anchor="middle">${tick}</text>`,
  );
  const curves = ranked.map(
    (entry, place) => markup`
<g class="curve ${colourOf(place)}"><title>${entry.name}</title><path d="${staircase(entry, axis)}"/>
${place < COLOURED_PLACES && keyEntry(place, `${entry.rank} ${entry.name}`)}</g>`,
  );
  const field =
    ranked.length > COLOURED_PLACES &&
    markup`<g class="curve field">${keyEntry(COLOURED_PLACES, 'the rest')}</g>`;
  // The best is drawn last, and so on top.
  return markup`<div class="scroll">
<svg class="curves" viewBox="0 0 ${SIZE.width} ${SIZE.height}" role="img" aria-label="Share of games won, by ${unit}">
${across}${along}
<text x="${(PLOT.left + PLOT.right) / 2}" y="${SIZE.height - 6}" text-anchor="middle">${unit}</text>
${field}${curves.toReversed()}
</svg></div>`;
}
