import { quote } from '../../core/text';
import { indented } from '../marks';
import type { Board } from './boards';
import type { Judge } from './failure';
import { sectionsIn, type GameReport } from './reports';
import type { Section } from './sections';
import { STRATEGIES } from './tokens';
import { gameReached, type Trial } from './trial';

export const place = (game: number, { title }: Section) => `Game ${game + 1}, ${quote(title)}`;

export const isPartOf = (printed: Iterable<string>, ship: readonly string[]) =>
  [...printed].every((cell) => ship.includes(cell));

/** A fact is lacking, and a line that could not be read may hold it. */
export function isUnreadable(section: Section, { ships }: Board): boolean {
  const lacksCells = ships.some((ship, index) => {
    const printed = section.ships[index]!;
    return printed.size < 2 && isPartOf(printed, ship);
  });
  return section.unread !== undefined && (section.cellsSearched === undefined || lacksCells);
}

/** Leaves out what a crash or a stop has broken: the last section, or one with an error's text in it. */
export function wholeSections({ games, trouble }: Trial) {
  const all = games.flatMap(({ board, report }, game) =>
    sectionsIn(report).map(([strategy, section]) => ({ game, board, strategy, section })),
  );
  const isWhole = ({ cellsSearched, ships }: Section) =>
    cellsSearched !== undefined && ships.every(({ size }) => size > 1);
  if (!trouble) return all;
  return all.filter(({ section }, index) => isWhole(section) || (index < all.length - 1 && !section.unread));
}

export const readableSections = (trial: Trial) =>
  wholeSections(trial).filter(({ section, board }) => !isUnreadable(section, board));

export const judgeEnding: Judge = (trial) => {
  if (!trial.trouble) return [];
  const { summary, evidence } = trial.trouble;
  const game = gameReached(trial);
  const lead = trial.trouble.byHand ? ' The last thing that it printed:' : ' It printed:';
  const words = [
    `Expected it to end by itself, without an error, but it ${summary}.${evidence.length > 0 ? lead : ''}`,
    ...indented(evidence),
  ];
  return [{ game, symptom: words.join().replace(/\d+/g, ''), words }];
};

export const lackingIn = (report: GameReport) =>
  STRATEGIES.filter((strategy) => report[strategy]?.cellsSearched === undefined);

/** What a crash leaves out is the other check's business. */
export const judgeReports: Judge = ({ trouble, games }) => {
  if (trouble) return [];
  return games.flatMap(({ report }, game) => {
    const lacking = lackingIn(report);
    const got =
      lacking.length === STRATEGIES.length ? 'none' : `none from the ${lacking.join(' or ')} search`;
    const words = [
      `Game ${game + 1}: expected a count of cells from each of the three strategies, but got ${got}.`,
    ];
    return lacking.map(() => ({ game, symptom: got, words }));
  });
};
