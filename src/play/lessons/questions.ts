// Questions that are answered by pointing at a cell.
import type { Fact } from '../../core/display/painter';
import type { Picture } from '../../core/display/picture';
import type { Spot } from '../../core/display/spot';
import { Grid, readCoordinates, startsColumn } from '../../core/game/grid';
import { rosterOf } from '../../core/game/lineup';
import { Random } from '../../core/game/random';
import type { Heat } from '../../core/game/strategy';
import { capitalise, count, percent, pickByName } from '../../core/text';
import { battleship } from '../../games/battleship';
import type { BattleshipOptions, BattleshipView } from '../../games/battleship/rules/types';
import { sizeOf } from '../../games/rescue/rules/options';
import { rangeBetween } from '../../games/rescue/rules/space';
import type { Point, RescueOptions, RescueView } from '../../games/rescue/rules/types';
import { Jungle, warmthAt } from '../../games/sugar/rules/jungle';
import type { SugarOptions, SugarView, Warmth } from '../../games/sugar/rules/types';
import type { Table } from './table';
import type { PointRound } from './types';

export interface CellQuestion {
  /** As the question shows it, without whatever would give the answer away. */
  picture: Picture;
  facts: Fact[];
  /** Shown after an answer. */
  heat: Heat;
  example: string;
  pointAt(spot: Spot): string;
  startsCell(key: string): boolean;
  read(text: string): Spot | undefined;
  /** Where the player is, which a slip of Enter would point at. */
  own?: Spot;
  /** Why a cell is right, or is not. Of the right cells, the one with the most merit is the best. */
  rule(spot: Spot): { isRight: boolean; reason: string; merit?: number };
}

const painterOf = ({ setup }: Table) => setup.game.present(setup.options).painter;

function lettered(grid: Grid): Pick<CellQuestion, 'example' | 'pointAt' | 'startsCell' | 'read'> {
  return {
    example: 'B7',
    pointAt: ({ x, y }) => grid.label(grid.cellOf(x, y)),
    startsCell: (key) => startsColumn(key, grid.size),
    read(text) {
      const cell = grid.cellAt(readCoordinates(text) ?? [-1]);
      return cell === undefined ? undefined : grid.spotOf(cell);
    },
  };
}

function aboutRange(table: Table): CellQuestion {
  const view = table.match.view as RescueView;
  const size = sizeOf(table.setup.options as RescueOptions);
  const misfitOf = (cell: Point) =>
    view.readings.findLast(({ at, range }) => rangeBetween(at, cell) !== range);
  const fits = (cell: Point) => !misfitOf(cell);
  return {
    // Drawn as if it were over, and so without the keys that would fly the ship.
    picture: painterOf(table).picture({ ...view, outcome: { won: false, ending: '', points: 0 } }),
    facts: view.readings.map(({ at, range }) => ({
      label: `${at === view.now.at ? 'Now' : 'Before'}, at ${at.x},${at.y}:`,
      value: `range ${range}`,
    })),
    heat: (x, y) => Number(fits({ x, y })),
    own: { ...view.now.at, pane: 0 },
    example: '3,4 as x,y',
    pointAt: ({ x, y }) => `${x},${y}`,
    startsCell: (key) => /^[\d(]$/.test(key),
    read(text) {
      const [x = Infinity, y = Infinity] = /^\(?(\d+)[ ,]+(\d+)\)?$/.exec(text)?.slice(1).map(Number) ?? [];
      return Math.max(x, y) <= size ? { x, y, pane: 0 } : undefined;
    },
    rule(cell) {
      const misfit = misfitOf(cell);
      if (!misfit) return { isRight: true, reason: 'That cell fits every range.' };
      const { at: from, range: wanted } = misfit;
      const steps = `${Math.abs(cell.x - from.x)} across and ${Math.abs(cell.y - from.y)} up or down`;
      return {
        isRight: false,
        reason: `From ${from.x},${from.y} it is ${steps}: range ${rangeBetween(from, cell)}, not ${wanted}.`,
      };
    },
  };
}

const WARMTH_STEPS: Record<Warmth, string> = {
  hot: 'very hot means 1 or 2',
  warm: 'warm means 3 or 4',
  cold: 'cold means 5 or more',
};

function aboutWarmth(table: Table): CellQuestion {
  const [options, view] = [table.setup.options as SugarOptions, table.match.view as SugarView];
  const jungle = new Jungle(options);
  const stops = view.history.flatMap((event) => (event.type === 'step' ? event.to : []));
  const felt = view.history.flatMap((event) => (event.type === 'warmth' ? event.warmth : []));
  // Only the last two warmths count, as the question gives no others.
  const fits = (cell: number, back: number) =>
    cell !== view.camp &&
    cell !== stops.at(back) &&
    warmthAt(jungle.distance(cell, stops.at(back)!)) === felt.at(back);
  const isPossible = (cell: number) =>
    fits(cell, -1) && jungle.neighbours(cell).some((from) => fits(from, -2));
  return {
    ...lettered(jungle),
    own: jungle.spotOf(view.player),
    picture: painterOf(table).picture({ ...view, warmth: null } as SugarView),
    facts: [-2, -1].map((back) => ({
      label: `${back === -1 ? 'Now' : 'Before'}, on ${jungle.label(stops.at(back)!)}:`,
      value: felt.at(back) === 'hot' ? 'very hot' : felt.at(back)!,
    })),
    heat: (x, y) => Number(isPossible(jungle.cellOf(x, y))),
    rule({ x, y }) {
      const cell = jungle.cellOf(x, y);
      const steps = jungle.distance(cell, view.player);
      if (isPossible(cell))
        return {
          isRight: true,
          reason: `It is ${count(steps, 'step')} away, and fits the warmth before too.`,
        };
      if (cell === view.camp) return { isRight: false, reason: 'Sugar never comes into camp.' };
      if (warmthAt(steps) !== view.warmth)
        return {
          isRight: false,
          reason: `That is ${count(steps, 'step')} away, and ${WARMTH_STEPS[view.warmth!]}.`,
        };
      return {
        isRight: false,
        reason: 'The distance fits now, but the earlier warmth rules it out: he moves only one step a turn.',
      };
    },
  };
}

/** A hiding place is good if it is among the less likely half, or under a third as likely as the likeliest. */
const WELL_HIDDEN = { share: 1 / 2, level: 1 / 3 };

function aboutHiding(table: Table, seeker: string): CellQuestion {
  const [options, view] = [table.setup.options as BattleshipOptions, table.match.view as BattleshipView];
  const grid = new Grid(options.size);
  const start = pickByName('strategy', seeker, rosterOf(battleship)).prepare(options);
  const heat = start(view, new Random(['lesson'])).heat!();
  const levels = [...view.marks.keys()].map((cell) =>
    heat(grid.coordinate(cell, 0), grid.coordinate(cell, 1), 0),
  );
  const open = levels.filter((level) => level > 0);

  return {
    ...lettered(grid),
    picture: painterOf(table).picture(view),
    facts: [],
    heat,
    rule({ x, y }) {
      const level = levels[grid.cellOf(x, y)]!;
      if (level === 0) return { isRight: false, reason: 'Your ship does not fit there.' };
      const likelier = open.filter((other) => other > level).length;
      const isRight = level < WELL_HIDDEN.level || likelier >= WELL_HIDDEN.share * open.length;
      const thought =
        level < 1 ? `rates that cell at ${percent(level)} of its favourite` : 'likes no cell better';
      return {
        isRight,
        merit: -level,
        reason: `${capitalise(seeker)} ${thought}, so it would look there ${isRight ? 'late' : 'soon'}.`,
      };
    },
  };
}

export function questionOf(table: Table, question: PointRound['question']): CellQuestion {
  if (question.about === 'hiding') return aboutHiding(table, question.from);
  return question.about === 'range' ? aboutRange(table) : aboutWarmth(table);
}
