import { grouped } from '../../../core/text';
import { describeTies, milliseconds, NOISE_MARK, winRate } from '../../../stats/figures';
import type { ContenderReport } from '../../../stats/report';
import { axisOver, type Axis } from './axis';
import { markup, type Markup } from './markup';
import { colourOf } from './style';

export const costText = (cost: number | null): string => cost?.toFixed(1) ?? '–';

const across = (axis: Axis, value: number) => markup`${100 * axis.share(value)}%`;

/** Scaled to those who mostly win, if they are several. One broken bot would otherwise squeeze them into a corner. */
function costAxis(ranked: readonly ContenderReport[]): Axis {
  const sound = ranked.filter(({ wins, games }) => wins >= 0.9 * games);
  const last = ranked.indexOf((sound.length > 1 ? sound : ranked).at(-1)!);
  const ends = ranked.slice(0, last + 1).flatMap(({ cost, costCi95 }) => costCi95 ?? [cost ?? 0]);
  return axisOver(Math.min(...ends), Math.max(...ends), 6);
}

function intervalPlot({ cost, costCi95 }: ContenderReport, axis: Axis): Markup {
  const grid = axis.ticks.map(
    (tick) => markup`<line class="grid" x1="${across(axis, tick)}" x2="${across(axis, tick)}" y2="100%"/>`,
  );
  if (cost === null) return markup`<svg>${grid}</svg>`;
  const [low, high] = costCi95 ?? [cost, cost];
  const label = `${costText(low)} to ${costText(high)}`;
  const interval =
    low < axis.high &&
    markup`<line class="interval" x1="${across(axis, low)}" x2="${across(axis, high)}" y1="50%" y2="50%"/>`;
  const mean =
    cost > axis.high
      ? markup`<svg x="100%" y="50%"><path class="mean" d="M5 -5l8 5l-8 5z"/></svg>`
      : markup`<circle class="mean" cx="${across(axis, cost)}" cy="50%" r="0.27em"/>`;
  return markup`<svg role="img"><title>${label}</title>${grid}${interval}${mean}</svg>`;
}

function thinkingCell({ thinking }: ContenderReport): Markup {
  if (!thinking) return markup`<td class="dim">–</td>`;
  return markup`<td class="dim" title="Slowest: ${milliseconds(thinking.slowestMs)} ms">${milliseconds(thinking.msPerMove)}</td>`;
}

function faultsCell({ faults, notPlayed, faultReasons }: ContenderReport): Markup {
  if (faults === 0) return markup`<td class="dim">–</td>`;
  const text =
    faultReasons[0]?.kind === 'build'
      ? 'not built'
      : `${grouped(faults - notPlayed)}${notPlayed > 0 ? ', dropped' : ''}`;
  return markup`<td class="bad">${text}</td>`;
}

/** A row for each contender, best first, with its interval drawn on an axis that they share. */
export function standingsTable(ranked: readonly ContenderReport[], builtIn: readonly string[]): Markup {
  const axis = costAxis(ranked);
  const hasGuests = ranked.some(({ name }) => !builtIn.includes(name));
  const ticks = axis.ticks.map(
    (tick) => markup`<text x="${across(axis, tick)}" y="68%" text-anchor="middle">${String(tick)}</text>`,
  );
  const rows = ranked.map((entry, place) => {
    const { rank, name, cost, costCi95, exact, median, max } = entry;
    const ties = describeTies(entry, ranked);
    const margin = exact ? 'exact' : costCi95 && costCi95[1] > cost! && `± ${costText(costCi95[1] - cost!)}`;
    return markup`
<tr class="${colourOf(place)}">
<td class="rank"${ties && markup` title="Within noise of ${ties}"`}>${rank}<span>${ties && NOISE_MARK}</span></td>
<th class="name" scope="row"><bdi>${name}</bdi>${hasGuests && builtIn.includes(name) && markup` <small>built in</small>`}</th>
<td class="cost">${costText(cost)}</td><td class="dim">${margin}</td>
<td class="plot">${intervalPlot(entry, axis)}</td>
<td>${winRate(entry)}</td><td>${median ?? '–'}</td><td>${max ?? '–'}</td>
${hasGuests && [thinkingCell(entry), faultsCell(entry)]}
</tr>`;
  });
  return markup`<div class="scroll"><table>
<thead><tr><th>Rank</th><th class="name">Contender</th><th>Cost</th><th>95%</th><th class="plot"><svg>${ticks}</svg></th>
<th>Won</th><th>Median</th><th>Worst</th>${hasGuests && markup`<th>ms a move</th><th>Faults</th>`}</tr></thead>
<tbody>${rows}</tbody>
</table></div>`;
}
