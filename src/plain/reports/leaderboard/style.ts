import { Markup } from './markup';

/** The leaders have a colour each, in the table and on their curves. More than this could not be told apart. */
export const COLOURED_PLACES = 6;

/** The class that colours the contender in this row of the standings, from 0. */
export const colourOf = (place: number): string => (place < COLOURED_PLACES ? `c${place}` : 'field');

export const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #f4f6fa; --card: #fff; --ink: #16202e; --dim: #5a677a; --rule: #e1e6ee;
  --band: #0c2a4d; --bad: #b3261e; --field: #8a97a9;
  --c0: #c77700; --c1: #1668c7; --c2: #0d8a66; --c3: #c23f86; --c4: #7350d0; --c5: #7a5230; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #0d131c; --card: #161f2c; --ink: #e6ebf2; --dim: #97a4b7; --rule: #283446; --bad: #ff9187; --field: #718096;
    --c0: #ffb52e; --c1: #62aaff; --c2: #3fd0a2; --c3: #f582bd; --c4: #b09aff; --c5: #e8e0c8; }
}
${Array.from({ length: COLOURED_PLACES }, (_, place) => `.c${place} { --own: var(--c${place}); }`).join(' ')}
.field { --own: var(--field); }
* { box-sizing: border-box; }
html { font: clamp(15px, 1.1vw, 22px)/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
body { margin: 0; background: var(--page); color: var(--ink); }
header { padding: 2.4rem 0 5rem; color: #fff; background-color: var(--band); background-size: 2rem 2rem;
  background-image: linear-gradient(#ffffff10 1px, transparent 0), linear-gradient(90deg, #ffffff10 1px, transparent 0); }
header > *, main { max-width: 72rem; margin: 0 auto; padding: 0 1.2rem; }
header p { color: #bfd4ee; overflow-wrap: anywhere; }
h1 { font-size: 2.5rem; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 0; font-size: 1.2rem; }
main { margin-top: -3.4rem; padding-bottom: 2rem; }
section, .podium li { background: var(--card); border: 1px solid var(--rule); border-radius: 0.6rem; padding: 1.1rem 1.3rem; }
section { margin-bottom: 1rem; }
section > p { margin: 0.15rem 0 0.9rem; color: var(--dim); }
.podium { display: flex; flex-wrap: wrap; gap: 1rem; margin: 0 0 1rem; padding: 0; list-style: none; }
.podium li { flex: 1 1 16rem; border-top: 0.3rem solid var(--own); color: var(--dim); }
.podium b { color: var(--own); }
.podium strong { display: block; color: var(--ink); font-size: 1.7rem; line-height: 1.25; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0 0.55rem; height: 2rem; text-align: right; white-space: nowrap; }
thead th { color: var(--dim); font-size: 0.82rem; font-weight: 500; }
tbody tr { border-top: 1px solid var(--rule); }
tbody tr:hover { background: var(--page); }
.name, .words { text-align: left; white-space: normal; }
.name { min-width: 11rem; max-width: 16rem; font-weight: 600; overflow-wrap: anywhere; }
.rank { width: 3rem; color: var(--dim); }
.rank span { display: inline-block; width: 0.8em; }
.cost { font-weight: 600; }
.dim { color: var(--dim); }
.bad { color: var(--bad); }
.faults th, .faults td { padding-block: 0.3rem; vertical-align: baseline; }
.faults .bad { text-align: left; }
.faults .words { width: 78%; overflow-wrap: anywhere; }
.name small { margin-left: 0.2em; color: var(--dim); font-size: 0.75rem; font-weight: 400; white-space: nowrap; }
svg { display: block; overflow: visible; }
svg text { fill: var(--dim); }
.plot { width: 34%; min-width: 15rem; padding: 0 1.3rem; }
.plot svg { width: 100%; height: 2rem; }
.grid { stroke: var(--rule); }
.interval { stroke: var(--own); stroke-width: 0.5rem; stroke-linecap: round; opacity: 0.4; }
.mean { fill: var(--own); }
.curves { min-width: 40rem; font-size: 14px; }
.curve path { fill: none; stroke: var(--own); stroke-width: 2.4; stroke-linejoin: round; }
.curve.field path { stroke-width: 1.1; opacity: 0.55; }
.curve:hover path { stroke-width: 4; opacity: 1; }
.curve text { fill: var(--ink); font-weight: 600; }
pre { margin: 0; padding: 0.8rem 1rem; border-radius: 0.4rem; background: var(--page); white-space: pre-wrap; overflow-wrap: anywhere; user-select: all; }
@media print { header { print-color-adjust: exact; } tr, .curves { break-inside: avoid; } }
`);
