import { sumOf } from '../../../core/numbers';
import { count, quote } from '../../../core/text';
import { isMisdecoded, SAVE_AS_UTF8 } from '../../../core/text/lines';
import { clash } from './fleet';
import { cellName, shipNames } from './names';
import type { Layout, Placement, Waters } from './types';

type Coordinates = readonly [row: number, column: number];
type Reading = { layout: Layout } | { problem: string };

/** Something that a line of an input file held. */
export type InputEntry = { note: string } | ({ game: number } & Reading);

const CELL = /\(\s*([-+]?\d{1,9})(?:\s*[,;]\s*|\s+)([-+]?\d{1,9})\s*\)/g;
/** A spreadsheet's quotes, invisible characters, and the end-of-file mark of old editors. */
const NOISE = /["\u201c\u201d\p{Cf}]|\cZ/gu;
/** Such as "Game 1:" before a game's cells. */
const LABEL = /(?<=^|\)[ ,;]?)\p{L}[^():]{0,40}:(?= ?\()/gu;
/** What a word processor or Markdown puts before the items of a list: "1.", "a)", "(iv)", or a bullet. */
const LIST_MARK =
  /^(?:\(?(?:\d{1,9}|[a-z]{1,5})[.:)]|[-*+o>\u00a7\u00b7\u2013\u2014\u2022\u2023\u2043\u2192\u25a0-\u25ff\u2713-\u27bf\ue000-\uf8ff]) ?(?=\(|game\b)/i;

export const mentionsCell = (line: string): boolean => cleaned(line).search(CELL) >= 0;

function cleaned(line: string): string {
  const text = line.normalize('NFKC').replace(NOISE, '').split('#', 1)[0]!;
  return text.replace(/\s+/g, ' ').trim().replace(LIST_MARK, '');
}

/** Reads the assignment's input file a line at a time: each game is the cells of each ship in turn. */
export class InputParser {
  private readonly names: string[];
  private readonly cellsInGame: number;
  private games = 0;

  constructor(private readonly options: Waters) {
    this.names = shipNames(options.fleet).map((name) => name.toLowerCase());
    this.cellsInGame = sumOf(options.fleet);
  }

  /** One by one, because a line may hold a hundred thousand games. */
  *read(line: string): Generator<InputEntry, void, void> {
    const text = cleaned(line);
    if (/^[ ,;]*$/.test(text)) return;
    if (!this.looksLikeGame(text)) return yield { note: `skipped ${quote(text)}, which is not a game` };
    // Most files have no labels, and the pattern for one is slow to compile.
    const games = text.includes(':') ? text.replace(LABEL, '') : text;
    for (const reading of this.readGames(games)) yield { game: ++this.games, ...reading };
  }

  /** A mistyped game must keep its number, while a title may well mention a number or a cell. */
  private looksLikeGame(text: string): boolean {
    return /^[ ,;]*\( ?[-+]?\d+ ?[,;]/.test(text) || (text.match(/\d+/g) ?? []).length >= this.cellsInGame;
  }

  private *readGames(text: string): Generator<Reading> {
    const cells = Array.from(text.matchAll(CELL), ([, row, column]): Coordinates => [
      Number(row),
      Number(column),
    ]);
    const stray = text
      .replace(CELL, '\n')
      .split('\n')
      .find((piece) => /[^ ,;]/.test(piece));
    const games = Math.max(1, Math.round(cells.length / this.cellsInGame));
    const gameAt = (start: number) => this.readLayout(cells.slice(start, start + this.cellsInGame));
    if (stray === undefined && cells.length === games * this.cellsInGame) {
      for (let index = 0; index < games; index++) yield gameAt(index * this.cellsInGame);
      return;
    }

    // One game among several is damaged: whole ones are saved from both ends of the line.
    const saveWhile = (startOf: (index: number) => number, most: number) => {
      const saved: Reading[] = [];
      while (saved.length < most) {
        const reading = gameAt(startOf(saved.length));
        if ('problem' in reading) break;
        saved.push(reading);
      }
      return saved;
    };
    const canSave = cells.length % this.cellsInGame === 0 ? 0 : games - 1;
    const before = saveWhile((index) => index * this.cellsInGame, canSave);
    const behind = saveWhile(
      (index) => cells.length - (index + 1) * this.cellsInGame,
      canSave - before.length,
    );
    const damaged = games - before.length - behind.length;
    const found = cells.length - (games - damaged) * this.cellsInGame;
    const problem =
      stray === undefined
        ? this.miscount(found, damaged * this.cellsInGame)
        : isMisdecoded(stray)
          ? SAVE_AS_UTF8
          : `cannot read ${quote(stray.trim())}: a cell is written (row,column)`;
    yield* [...before, ...Array.from({ length: damaged }, () => ({ problem })), ...behind.reverse()];
  }

  private miscount(found: number, expected: number): string {
    const cause = found < expected ? 'a cell is missing' : 'too many cells';
    return `${cause}: found ${count(found, 'cell')}, expected ${expected}`;
  }

  /** From the cells of each ship in turn. */
  readLayout(coordinates: readonly Coordinates[]): Reading {
    const { size, fleet } = this.options;
    const outside = coordinates.find((pair) =>
      pair.some((value) => !Number.isInteger(value) || value < 0 || value >= size),
    );
    if (outside)
      return { problem: `(${outside.join(',')}) is off the grid, which runs from 0 to ${size - 1}` };

    const remaining = coordinates.map(([row, column]) => row * size + column);
    const owners = new Map<number, string>();
    const layout: Placement[] = [];
    for (const [ship, length] of fleet.entries()) {
      const name = this.names[ship]!;
      const cells = remaining.splice(0, length).sort((a, b) => a - b);
      for (const cell of cells) {
        const owner = owners.get(cell);
        if (owner === name) return { problem: `the ${name} has a repeated cell, ${cellName(cell, size)}` };
        if (owner) return { problem: `the ${owner} and the ${name} overlap at ${cellName(cell, size)}` };
        owners.set(cell, name);
      }
      const start = cells[0]!;
      const isInRow = cells.every((cell) => Math.floor(cell / size) === Math.floor(start / size));
      const isInColumn = cells.every((cell) => cell % size === start % size);
      if (!isInRow && !isInColumn)
        return { problem: `the ${name} is bent: it must lie in one row or one column` };
      const step = isInRow ? 1 : size;
      if (cells.at(-1) !== start + (length - 1) * step) {
        return { problem: `the ${name} is broken: there is a gap between its cells` };
      }
      const touched = layout.findIndex((other, index) =>
        clash(this.options, { start, step }, length, other, fleet[index]!),
      );
      if (touched >= 0)
        return { problem: `the ${this.names[touched]} and the ${name} touch, and must lie apart` };
      layout.push({ start, step });
    }
    return { layout };
  }
}
