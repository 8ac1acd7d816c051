// What the player says of a shot: `B7 miss`, `B7 hit carrier`, or only `sunk destroyer`.
import { UsageError } from '../../../core/errors';
import { Grid } from '../../../core/game/grid';
import { didYouMean, normalise, quote } from '../../../core/text';
import { cellNamer } from '../presentation/cell-names';
import { readOpenCell } from '../presentation/cell-reader';
import { isSunk } from '../rules/fleet';
import { describeFleet, shipNames } from '../rules/names';
import { answersAt, doubtAnswer } from '../rules/outside';
import { MISS, UNNAMED, type BattleshipOptions, type BattleshipView, type Probe } from '../rules/types';
import { viewAfter } from '../rules/view';

export type Word = 'miss' | 'hit' | 'sunk';

const WORDS: Record<string, Word> = { m: 'miss', h: 'hit', s: 'sunk' };
/** An initial must end the line, since `h 3` is a cell. */
const REPORT =
  /^(?:(.*?\d ?\)?)[ ,:]*)?(?:hit,? (?:and )?(?=s[aiu]nk))?(miss(?:ed)?|hit|s[aiu]nk|[mhs]$)(?: (?:the |my )?(.+?))?[.!]?$/;

export function reportExamples({ fleet, reports }: BattleshipOptions): string {
  const [first, last] = [0, -1].map((ship) => normalise(shipNames(fleet).at(ship)!));
  return `B2 miss, B2 hit${reports === 'sunk' ? '' : ` ${first}`} or B2 sunk ${last}`;
}

/** The ship that an answer names, if it names one. */
export function shipIn({ ship, sank }: Probe): number | undefined {
  return sank ?? (ship === MISS || ship === UNNAMED ? undefined : ship);
}

/** The answers that a word may stand for. A named hit on a ship's last cell sinks it, whichever word is used. */
function answersCalled(options: BattleshipOptions, view: BattleshipView, cell: number, word: Word): Probe[] {
  return answersAt(options, view, cell).filter((answer) => {
    if (word === 'sunk') return viewAfter(options, view, answer).sunkAt.includes(cell);
    return word === 'miss' ? answer.ship === MISS : answer.ship !== MISS && answer.sank === undefined;
  });
}

/** Those of the answers that are possible. Throws a UsageError with the reason if none is. */
function possibleAmong(options: BattleshipOptions, view: BattleshipView, answers: readonly Probe[]): Probe[] {
  const doubts = answers.map((answer) => doubtAnswer(options, view, answer));
  const possible = answers.filter((_, index) => doubts[index] === undefined);
  // Where hits are unnamed, it makes no difference which of two ships of one length has sunk.
  const isFirstOfLength = ({ sank }: Probe, index: number) =>
    sank === undefined ||
    possible.findIndex((other) => options.fleet[other.sank!] === options.fleet[sank]) === index;
  if (possible.length > 0) return possible.filter(isFirstOfLength);
  const reason =
    doubts.length === 1 ? doubts[0] : 'No ship could give that answer there, after those so far.';
  throw new UsageError(`That is impossible. ${reason} If an earlier answer was wrong, undo takes it back.`);
}

/** There are several if the word leaves open which ship it was. Throws a UsageError if there is none. */
export function possibleAnswers(
  options: BattleshipOptions,
  view: BattleshipView,
  cell: number,
  word: Word,
): Probe[] {
  return possibleAmong(options, view, answersCalled(options, view, cell, word));
}

/** A length stands for any ship of that length, since other people's ships have other names. */
function shipsCalled({ fleet }: BattleshipOptions, typed: string): number[] {
  const names = shipNames(fleet).map(normalise);
  const ships = [...fleet.keys()].filter(
    (ship) => names[ship]!.startsWith(typed) || String(fleet[ship]) === typed,
  );
  if (ships.length > 0) return ships;
  throw new UsageError(
    `There is no ship called ${quote(typed)}.${didYouMean(typed, names)} Give a name or a length: ${describeFleet(fleet)}.`,
  );
}

function answersNaming(
  options: BattleshipOptions,
  view: BattleshipView,
  cell: number,
  word: Word,
  typed: string,
): Probe[] {
  const ships = shipsCalled(options, typed);
  const answers = answersCalled(options, view, cell, word).filter((answer) =>
    ships.includes(shipIn(answer)!),
  );
  if (answers.length > 0) return possibleAmong(options, view, answers);
  if (word === 'miss') throw new UsageError('A miss names no ship.');
  if (word === 'hit' && options.reports === 'sunk')
    throw new UsageError(
      'Under these rules a hit does not name its ship, so say only "hit". In the classic preset it does.',
    );
  const afloat = ships.find((ship) => !isSunk(options, view, ship));
  const name = shipNames(options.fleet)[afloat ?? ships[0]!];
  throw new UsageError(
    afloat === undefined
      ? `That is impossible. The ${name} has been sunk already.`
      : `That is impossible. The ${name} is ${options.fleet[afloat]} long, and this would be only hit ${view.hits[afloat]! + 1}.`,
  );
}

/** The possible answer that normalised text reports. Throws a UsageError that names the cause. */
export function readReport(
  options: BattleshipOptions,
  view: BattleshipView,
  text: string,
  advised: number,
): Probe {
  const [, place, said, ship] = REPORT.exec(text) ?? [];
  if (said === undefined)
    throw new UsageError(`${quote(text)} is invalid: give the answer, as in ${reportExamples(options)}.`);
  const cell =
    place === undefined
      ? advised
      : readOpenCell(new Grid(options.size), cellNamer(options), view, place.trim());
  if (typeof cell === 'string') throw new UsageError(cell);

  const word = WORDS[said.charAt(0)]!;
  const answers =
    ship === undefined
      ? possibleAnswers(options, view, cell, word)
      : answersNaming(options, view, cell, word, ship);
  if (answers.length === 1) return answers[0]!;
  const choices = answers.map((answer) => `${word} ${normalise(shipNames(options.fleet)[shipIn(answer)!]!)}`);
  throw new UsageError(`Which ship? Say one of: ${choices.join(', ')}.`);
}
