import { linesShown } from '../../node/program/captured-run';
import { readLine, SHIPS, type Line, type StrategyName, type Token } from './tokens';

/** What a program printed under one heading. */
export interface Section {
  /** The number that it gave the game, if any. */
  game: number | undefined;
  title: string;
  strategy: StrategyName | undefined;
  cellsSearched: number | undefined;
  /** For each ship, the cells printed with its name. */
  ships: Set<string>[];
  /** The first line with a number that could not be placed. */
  unread: string | undefined;
}

const SUMMARY = /^(?!\W*strategy ?:).{0,200}\b(averages?|mean|avg|best|winner|fastest|most efficient)\b/i;
const BOTH_SHIPS = /carrier (and|&) (the )?sub|sub\w* (and|&) (the )?carrier/i;
/** A value may stand on the line after its label. */
const BREAK_AFTER_LABEL = /(?<=^strategy:)\s{1,20}|(?<=(?:searched|checked):?)\s{1,20}(?=\d)/gim;
/** A count up to this may be a ship's length, as in "Carrier (5 cells)". */
const LONGEST_SHIP = 5;
const NO_STRATEGY = /total|altogether|overall|carrier|\bsub/i;
const TIMING = /\d ?(ms|ns|s|\w*seconds?)\b|\btime\b/i;
const ONLY_LINKS = /^(\W|\d|\b(from|to|and|at|start|end|cells?|position|location|coordinates)s?\b)*$/i;

const is =
  <Kind extends Token['kind']>(kind: Kind) =>
  (token: Token): token is Extract<Token, { kind: Kind }> =>
    token.kind === kind;

export const namesShips = ({ ships }: Section) => ships.some(({ size }) => size > 0);

/** Turns "(0,4) is the carrier" round, so that each ship's name comes before its cells. */
function namesFirst(tokens: readonly Token[]): readonly Token[] {
  const isPlace = ({ kind }: Token) => kind === 'ship' || kind === 'cell';
  const places = tokens.filter(isPlace);
  const isNamedLast = places[0]?.kind === 'cell' && places.at(-1)?.kind === 'ship';
  return isNamedLast ? [...tokens.filter((token) => !isPlace(token)), ...places.reverse()] : tokens;
}

/** Cuts the output into sections as its lines are fed in. */
class SectionReader {
  readonly sections: Section[] = [];
  private game: number | undefined;
  private section: Section | undefined;
  /** Set while the section only might be one: a count will settle it. */
  private isTentative = false;
  /** The section that a tentative one's ships belong to, if no count comes. */
  private before: Section | undefined;
  private ship: number | undefined;
  private isCountLabelled = false;
  private isCountFirst = false;

  read({ text, tokens, rest }: Line): void {
    if (tokens.length === 0 && !/\d/.test(rest)) return this.readWords(text);
    // Cells alone on a line go on with the ship above. "Checking (3,4)" does not.
    if (tokens.some(is('ship')) || !ONLY_LINKS.test(rest)) this.ship = undefined;
    let isPlaced = !/\d/.test(rest) && !(BOTH_SHIPS.test(text) && tokens.some(is('cell')));
    for (const token of namesFirst(tokens)) {
      if (token.kind === 'game') this.startGame(token.number);
      else if (token.kind === 'heading') this.readHeading(token.title, token.strategy);
      else if (token.kind === 'count') this.readCount(token.cells, token.isLabelled);
      else if (token.kind === 'ship') this.ship = token.ship;
      else if (this.ship === undefined) isPlaced = false;
      else this.section?.ships[this.ship]!.add(token.name);
    }
    if (!isPlaced && this.section && !TIMING.test(text)) this.section.unread ??= text;
  }

  close(): void {
    const { section, before } = this;
    if (!section) return;
    if (this.isTentative && before) {
      section.ships.forEach((cells, ship) => cells.forEach((cell) => before.ships[ship]!.add(cell)));
      before.unread ??= section.unread;
    }
    const hasFacts =
      section.cellsSearched !== undefined || namesShips(section) || section.unread !== undefined;
    if (!this.isTentative && hasFacts) this.sections.push(section);
  }

  private open(title: string, strategy: StrategyName | undefined, isTentative: boolean): void {
    this.close();
    if (!this.isTentative) this.before = this.section;
    const ships = SHIPS.map(() => new Set<string>());
    this.section = { game: this.game, title, strategy, cellsSearched: undefined, ships, unread: undefined };
    this.isTentative = isTentative;
    this.ship = undefined;
  }

  /** The strategy carries on, for a program that goes through the games under each strategy. */
  private startGame(number: number): void {
    if (number === this.game && this.section?.cellsSearched === undefined) return;
    this.game = number;
    this.open(this.section?.title ?? '', this.section?.strategy, true);
    this.before = undefined;
  }

  private readHeading(title: string, strategy: StrategyName | undefined): void {
    const { section } = this;
    const isRepeat = strategy !== undefined && strategy === section?.strategy && !this.isTentative;
    if (!isRepeat || section.cellsSearched !== undefined) this.open(title, strategy, isRepeat);
  }

  /** Between results, a line of plain words may be the name of a strategy that we have never heard of. */
  private readWords(text: string): void {
    const isBetween = !this.section || this.isTentative || this.section.cellsSearched !== undefined;
    if (isBetween && /\p{L}/u.test(text) && !ONLY_LINKS.test(text)) this.open(text.trim(), undefined, true);
  }

  /** A running count is overtaken by the last, while a total after a whole report is not its count. */
  private readCount(cells: number, isLabelled: boolean): void {
    const { section } = this;
    if (!section) return;
    const isWhole = this.isCountFirst && section.ships.every(({ size }) => size > 1);
    if (section.cellsSearched === undefined) this.isCountFirst = !namesShips(section);
    else if (isWhole && !isLabelled && section.cellsSearched > LONGEST_SHIP) return;
    else if (this.isCountLabelled && (!isLabelled || (this.isCountFirst && namesShips(section)))) return;
    section.cellsSearched = cells;
    this.isCountLabelled = isLabelled;
    this.isTentative = false;
  }
}

/** Splits a line before each game and heading, for programs that print no line breaks. */
function partsOf(line: Line): Line[] {
  const parts: Token[][] = [[]];
  for (const token of line.tokens) {
    if (token.kind === 'game' || token.kind === 'heading') parts.push([]);
    parts.at(-1)!.push(token);
  }
  const filled = parts.filter(({ length }) => length > 0);
  return filled.length > 1 ? filled.map((tokens) => ({ ...line, tokens })) : [line];
}

/** A line's words on each side of its count, without any other numbers. */
function aroundCount({ text, tokens }: Line): { before: string; after: string } | undefined {
  const cells = tokens.find(is('count'))?.cells;
  const at = cells === undefined ? -1 : text.search(new RegExp(`(?<![\\d(,])${cells}(?!\\d)`));
  return at < 0 ? undefined : { before: text.slice(0, at).trim(), after: text.slice(at).replace(/\d+/g, '') };
}

/** Beside "The sweep took 117 shots", the words before the count in "My spiral took 90 shots" are a strategy's name. */
function nameStrangers(lines: readonly Line[]): Line[] {
  const isHeaded = ({ tokens }: Line) => tokens.some(is('heading'));
  const endings = new Set(lines.filter(isHeaded).flatMap((line) => aroundCount(line)?.after || []));
  return lines.map((line) => {
    const { before = '', after = '' } = (isHeaded(line) ? undefined : aroundCount(line)) ?? {};
    if (!endings.has(after) || !/\p{L}/u.test(before) || NO_STRATEGY.test(before)) return line;
    const at = line.tokens.findIndex(is('count'));
    const heading: Token = {
      kind: 'heading',
      title: before.replace(/\d+/g, ''),
      strategy: undefined,
      isLabelled: false,
    };
    return { ...line, tokens: line.tokens.toSpliced(at, 0, heading) };
  });
}

export function readSections(output: string): Section[] {
  const joined = output.replace(BREAK_AFTER_LABEL, ' ');
  const texts = linesShown(joined).filter(
    (text, index, all) => text !== all[index - 1] && !SUMMARY.test(text),
  );
  const lines = nameStrangers(texts.map(readLine));
  const isLabelled = lines.some(({ tokens }) =>
    tokens.filter(is('heading')).some((token) => token.isLabelled),
  );
  const reader = new SectionReader();
  for (const line of lines) {
    // Where headings have labels, a strategy's word anywhere else is only talk.
    const tokens = line.tokens.filter((token) => token.kind !== 'heading' || token.isLabelled === isLabelled);
    partsOf({ ...line, tokens }).forEach((part) => reader.read(part));
  }
  reader.close();
  return reader.sections;
}
