export const STRATEGIES = ['sweep', 'random', 'strategic'] as const;
export type StrategyName = (typeof STRATEGIES)[number];

/** In the order of the fleet. */
export const SHIPS = ['carrier', 'submarine'] as const;

export type Token =
  | { kind: 'game'; number: number }
  /** `isLabelled`: it follows "Strategy:", where the rest are known by their words alone. */
  | { kind: 'heading'; title: string; strategy: StrategyName | undefined; isLabelled: boolean }
  /** `isLabelled`: "cells searched: 5", and not only "5 cells". */
  | { kind: 'count'; cells: number; isLabelled: boolean }
  | { kind: 'ship'; ship: number }
  /** As `(row,column)`. */
  | { kind: 'cell'; name: string };

export interface Line {
  text: string;
  tokens: Token[];
  /** What no token accounts for. */
  rest: string;
}

/** The first that fits decides, so that a "Smart Random Sweep" is strategic. */
const STRATEGY_WORDS: [StrategyName, string][] = [
  ['strategic', 'strategic|smart|hunt|parity|checker|efficient|probabil|optim|diagonal|clever|intelligent'],
  ['random', 'random'],
  [
    'sweep',
    'sweep|(?:horizontal|row)(?=[ _]?(?:search|scan|strategy))|linear|sequential|row.by.row|line.by.line|brute',
  ],
];
const STRATEGY_WORD = `(?:${STRATEGY_WORDS.map(([, words]) => words).join('|')})[a-z]{0,20}`;
const UNIT =
  '(?:cells?|squares?|spaces|probes|guesses|shots|moves|searches|tries|attempts|steps|checks|count)';
const AMOUNT = String.raw`\d{1,3}(?:,\d{3})+|\d{1,12}(?!\d|, ?\d|[.-]\d)`;
const FACT = `number|total|carrier|submarine|game|${UNIT}`;

// No word boundary is asked for after a digit or a bracket, because some print "117Carrier found:(0,0)to(0,4)".
const TOKEN = new RegExp(
  [
    // Game Number: 2 of 3
    String.raw`(?<![a-z])(?:game|round|match|trial)(?: ?(?:number|num|no\.?))?[ #:="-]{0,4}(?<game>\d{1,4})(?: ?(?:of|/) ?\d+)?`,
    // Strategy 3: Any Name
    String.raw`(?:strategy|algorithm|method)(?: ?(?:#?\d|used|name))?"? ?[:=-] ?"?(?!${FACT})(?<label>[a-z].{0,60}?)(?= ?(?:[,;:|("=*]|\b(?:${FACT})\b|number of|$))`,
    // Strategy 3
    String.raw`(?<numbered>strategy[ #:]{1,3}\d)(?=\W*$)`,
    // Horizontal Sweep: 117
    String.raw`(?<![a-z])(?<title>(?:horizontal ?)?${STRATEGY_WORD}(?:[ _-](?:${STRATEGY_WORD}|search|strategy))*)(?: ?[:=] ?(?<bareCount>\d{1,12})$)?`,
    // cells searched: 117
    String.raw`(?:${UNIT}|searched|checked)(?:(?!carrier|sub)[a-z _"#.]){0,30}(?:[:=]|->| is| was) ?(?<count>${AMOUNT})`,
    // searched 117
    String.raw`(?:searched|checked) (?<countAfterVerb>${AMOUNT})`,
    // 117 guesses
    String.raw`(?<looseCount>${AMOUNT}) ${UNIT}`,
    String.raw`(?<carrier>carrier)|(?<submarine>submarine|(?<![a-z])sub(?![a-z]))`,
    // 4,15 or [4][15] or (4 15) or row 4 column 15
    String.raw`(?:\b(?:row|r|x) ?[:=]? ?)?(?<!\d)(?<row>-?\d{1,3})(?: ?[,;] ?|\]\[|(?<=\(\d+) | (?=col|c\b|y\b))(?:(?:column|col|c|y) ?[:=]? ?)?(?<column>-?\d{1,3})(?!\d)`,
  ].join('|'),
  'gi',
);

/** "117 cells using the sweep" names its strategy after its facts. */
const NAMED_AFTER = new RegExp(
  `^(?=.*\\d)(.*) (?:using|with|by|via) (?:the |an? )?((?:horizontal )?${STRATEGY_WORD}.*)$`,
  'i',
);
/** Figures about cells that are not the count of those searched. */
const OTHER_FIGURE =
  /(percent|%)[a-z ]{0,30}[:=] ?[\d.]+%?|(cells|squares|spaces) (remaining|left|skipped|saved|not \w+|un\w+) ?[:=] ?\d+/gi;
const LONGEST_LINE = 5000;

function heading(title: string, isLabelled: boolean): Token {
  const named = STRATEGY_WORDS.find(([, words]) => new RegExp(words, 'i').test(`${title} search`));
  return { kind: 'heading', title, strategy: named?.[0], isLabelled };
}

function count(amount: string, isLabelled: boolean): Token {
  return { kind: 'count', cells: Number(amount.replaceAll(',', '')), isLabelled };
}

function tokensOf(found: Partial<Record<string, string>>): Token[] {
  const labelledCount = found.count ?? found.countAfterVerb;
  if (found.game) return [{ kind: 'game', number: Number(found.game) }];
  if (found.label) return [heading(found.label, true)];
  if (found.numbered) return [heading(found.numbered, false)];
  if (found.title)
    return [heading(found.title, false), ...(found.bareCount ? [count(found.bareCount, true)] : [])];
  if (labelledCount) return [count(labelledCount, true)];
  if (found.looseCount) return [count(found.looseCount, false)];
  if (found.carrier ?? found.submarine) return [{ kind: 'ship', ship: found.carrier ? 0 : 1 }];
  return [{ kind: 'cell', name: `(${Number(found.row)},${Number(found.column)})` }];
}

/** Picks the facts out of a line of a student's output, in whatever case, spacing and wording. */
export function readLine(text: string): Line {
  const plain = text.slice(0, LONGEST_LINE).replace(/\s+/g, ' ').replace(OTHER_FIGURE, '').trim();
  // A dash between two cells is no minus sign.
  const inOrder = plain.replace(/(?<=\d)-(?=\d+,)/g, ' to ').replace(NAMED_AFTER, '$2; $1');
  const tokens: Token[] = [];
  // Not `matchAll`, which copies the pattern for every line of what may be a hundred thousand.
  for (let match; (match = TOKEN.exec(inOrder));) tokens.push(...tokensOf(match.groups!));
  return { text, tokens, rest: inOrder.replace(TOKEN, ' ') };
}
