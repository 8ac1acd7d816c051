// A game whose fleet is on a table, or in another program. The player reports each shot with its answer.
import * as v from 'valibot';
import type { Presentation } from '../../../core/display/presentation';
import { defineGame } from '../../../core/game';
import { count } from '../../../core/text';
import { battleship } from '..';
import { coach } from '../coach';
import { presentBattleship } from '../presentation';
import { describeLaying, describeReports } from '../presentation/narrator';
import { describeFleet } from '../rules/names';
import { rulebook } from '../rules/options';
import { outsideRules } from '../rules/outside';
import type { Battleship, BattleshipOptions, Search } from '../rules/types';
import { reportExamples } from './reports';

/** Cells are lettered in plain mode too, as they are on a table. */
function present(options: BattleshipOptions): Presentation<Search, Battleship> {
  const { size, fleet, until } = options;
  const solo = presentBattleship(options);
  const board = `a ${size}x${size} board: ${describeFleet(fleet)}`;
  const howToReport = `Say where you fired and what the answer was: ${reportExamples(options)}. Without a cell, the answer is for the advised one.`;
  const paragraphs = [
    `Your opponent hides a fleet on ${board}. ${describeLaying(options)} ${describeReports(options)}`,
    howToReport,
    'An answer that no layout allows is refused, and undo takes the last one back. The game is saved like any other, and is never ranked.',
  ];
  return {
    ...solo,
    painter: {
      ...solo.painter,
      headline: (view) =>
        view.moves > 0 ? solo.painter.headline!(view) : { text: 'Fire where the star is.' },
    },
    narrator: {
      ...solo.narrator,
      opening: () => [
        `Advice on a game played elsewhere, on ${board}.`,
        `${howToReport} Or type: undo, map, help, give up, quit.`,
      ],
      prompt: ({ moves }) => [`Shot ${moves + 1}`],
      ending: ({ view: { moves, outcome } }, name) => [
        outcome!.won
          ? `${name} ${until === 'sunk' ? 'sank' : 'located'} the fleet in ${count(moves, 'shot')}.`
          : `${name} gave up after ${count(moves, 'shot')}.`,
      ],
      manual: () => [{ heading: 'A game played elsewhere', paragraphs }],
    },
  };
}

export const elsewhere = defineGame<Search>({
  name: battleship.name,
  mode: 'elsewhere',
  ...rulebook,
  tagline: 'Fire where the star is, and say what you heard.',
  unit: { one: 'shot', many: 'shots' },
  defaultPreset: { dashboard: 'paper', plain: 'paper', bench: 'paper' },
  rules: (options) => outsideRules(options),
  recordingVersion: () => 3,
  coach,
  ranking: {
    tableOptions: (options) => options,
    tieBreak: ({ view }) => view.moves,
    clockWaits: true,
    objection: () => 'it was played elsewhere',
  },
  present,
  schemas: (options) => ({ ...battleship.schemas(options), board: v.null() }),
});
