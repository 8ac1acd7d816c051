/** A kind of file that a command writes, and may therefore write again. */
export interface OutputKind {
  name: string;
  /** How such a file begins, in each of its formats. */
  openings: readonly RegExp[];
}

const GENERATED_PAGE = /^<!doctype html>[^]{0,80}<meta name="generator" content="gridseek"/.source;

export const OUTPUTS = {
  applet: { name: 'an applet', openings: [new RegExp(`${GENERATED_PAGE}[^]{0,250}script-src`)] },
  bench: {
    name: "a benchmark's report",
    openings: [
      /^.+, seed .*\nA win costs /,
      /^\{"game":"\w+","options":\{.*\},"seed":".*","exact":/,
      /^name,games,wins,faults,mean,/,
      new RegExp(`${GENERATED_PAGE}[^]{0,250}default-src 'none'; style-src`),
    ],
  },
  // Students' programs read it, so it can carry no mark of ours: any file of nothing but cells is of this kind.
  deal: { name: 'a dealt input file', openings: [/^\(\d[\d(),\n]*$/] },
  feedback: {
    name: "a student's feedback",
    openings: [/^Feedback for .+: (\d+ of 100|to be marked by hand)\n/],
  },
  gif: { name: 'a GIF', openings: [/^GIF89a/] },
  grade: {
    name: 'a report of marks',
    openings: [
      /^(?!Feedback for ).+: (\d+ of 100|to be marked by hand)\n/,
      /^\{"game":"\w+","seed":".*","submissions":/,
      /^name,ok,score,/,
    ],
  },
  perGame: { name: 'a table of games', openings: [/^game,name,won,moves,cost,fault\n/] },
  scores: {
    name: 'a report of scores',
    openings: [
      /^No scores yet\. |^.+\n +best +points +moves/,
      /^\{\n {2}"tables":/,
      /^game,rules,table,place,/,
    ],
  },
  stats: {
    name: 'a report of your record',
    openings: [/^game +played +wins\b/, /^\{\n {2}"streak":/, /^kind,name,played,wins,/],
  },
  verify: {
    name: 'a report of verified games',
    openings: [/^file +player +game +result/, /^\{\n {2}"recordings":/, /^file,player,game,/],
  },
} satisfies Record<string, OutputKind>;
