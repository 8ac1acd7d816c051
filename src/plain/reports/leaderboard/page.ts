import type { Game } from '../../../core/game';
import { rosterOf } from '../../../core/game/lineup';
import { describeOptions } from '../../../core/game/setup';
import { capitalise, count, ordinal } from '../../../core/text';
import {
  describeCost,
  describeExtent,
  describeReason,
  describeTies,
  NOISE_MARK,
  winRate,
} from '../../../stats/figures';
import { byRank, type BenchmarkReport, type ContenderReport } from '../../../stats/report';
import { curvesChart } from './curves';
import { markup, type Markup } from './markup';
import { costText, standingsTable } from './standings';
import { colourOf, STYLE } from './style';

const PODIUM_PLACES = 3;

function section(heading: string, caption: string, body: Markup): Markup {
  return markup`<section><h2>${heading}</h2><p>${caption}</p>${body}</section>\n`;
}

function podium(ranked: readonly ContenderReport[]): Markup | false {
  const cards = ranked.slice(0, PODIUM_PLACES).map((entry, place) => {
    const isJoint = ranked.some((other) => other !== entry && other.rank === entry.rank);
    const ties = describeTies(entry, ranked);
    const next = ranked[place + 1];
    const lead = next && `Ahead of the next by ${costText(next.cost! - entry.cost!)}`;
    return (
      entry.wins > 0 &&
      markup`<li class="${colourOf(place)}"><b>${isJoint && 'Joint '}${ordinal(entry.rank)}</b><strong><bdi>${entry.name}</bdi></strong>
Cost ${costText(entry.cost)} · won ${winRate(entry)}<br>${ties ? `Within noise of ${ties}` : lead}</li>`
    );
  });
  return cards.some(Boolean) && markup`<ol class="podium">${cards}</ol>\n`;
}

function faults(ranked: readonly ContenderReport[]): Markup | false {
  const rows = ranked.flatMap(({ name, faultReasons }) =>
    faultReasons.map(
      (reason) => markup`
<tr><th class="name" scope="row"><bdi>${name}</bdi></th><td class="bad">${reason.kind}</td><td class="words">${capitalise(describeReason(reason))}</td></tr>`,
    ),
  );
  const caption = 'A fault loses that game. A bot that is dropped loses the rest of its games too.';
  return (
    rows.length > 0 &&
    section('Faults', caption, markup`<table class="faults"><tbody>${rows}</tbody></table>`)
  );
}

/** One page that needs nothing else: it runs no script and fetches nothing. `command` gives the same results again. */
export function leaderboardPage(
  game: Game,
  report: BenchmarkReport,
  command: string,
  onlyGame?: number,
): string {
  const ranked = byRank(report.strategies);
  const title = `${game.title} leaderboard`;
  const unit = game.unit.many;
  const facts = [
    count(ranked.length, 'contender'),
    describeExtent(report, onlyGame),
    describeOptions(game, report.options),
    `seed ${report.seed}`,
  ];
  const howToRead =
    `Lower is better. ${describeCost(game)} Each dot is a mean cost, and its bar the 95% interval. ` +
    `A ${NOISE_MARK} marks a rank that is within noise of another, deal by deal. The median and worst count won games only.`;
  const parts = [
    podium(ranked),
    section(
      'Standings',
      howToRead,
      standingsTable(
        ranked,
        rosterOf(game).map(({ name }) => name),
      ),
    ),
    report.best !== null &&
      section(
        'How soon they win',
        `The share of all games won within so many ${unit}. Higher is better.`,
        curvesChart(ranked, unit),
      ),
    faults(ranked),
    section(
      'Run it again',
      'Everyone met the same deals, and this command deals them again.',
      markup`<pre><code>${command}</code></pre>`,
    ),
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="gridseek">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1>${title}</h1><p>${facts.join(' · ')}</p></header>
<main>
${parts}</main>
</body>
</html>`.html;
}
