import type { ManualSection, Narrator } from '../../../core/display/narrator';
import { count } from '../../../core/text';
import { describeFleet, endsOf, shipNames } from '../rules/names';
import { MISS, UNNAMED, type Battleship, type BattleshipOptions } from '../rules/types';
import type { CellNamer } from './cell-names';

export const describeLaying = ({ apart }: BattleshipOptions): string =>
  `Each ship lies straight along a row or a column. ${apart ? 'No two touch, even at a corner.' : 'Ships may touch, but never overlap.'}`;

export const describeReports = ({ reports }: BattleshipOptions): string =>
  reports === 'sunk' ? 'A hit does not name its ship, but a sinking does.' : 'A hit names its ship.';

function manual(options: BattleshipOptions, roster: string): ManualSection[] {
  const { size, until } = options;
  return [
    {
      heading: 'Rules',
      paragraphs: [
        `Hidden on a ${size}x${size} board: ${roster}. ${describeLaying(options)}`,
        `${describeReports(options)} A cell is row,column, from 0,0 at the top left, and cannot be probed twice. It can also be typed by letter: B7 is 6,1.`,
        until === 'sunk'
          ? 'You win when every cell of every ship has been hit.'
          : 'You win as soon as only one layout agrees with all the answers. You need not hit every cell.',
      ],
    },
    {
      heading: 'Points',
      paragraphs: [`A win scores 1000 x (1 - probes / ${size * size}). Giving up loses, and scores nothing.`],
    },
  ];
}

export function battleshipNarrator(options: BattleshipOptions, nameCell: CellNamer): Narrator<Battleship> {
  const { size, fleet, until } = options;
  const names = shipNames(fleet);
  const roster = describeFleet(fleet);
  const answer = (cell: number, ship: number) =>
    `${nameCell(cell)} ${ship === MISS ? 'miss' : ship === UNNAMED ? 'hit' : `hit ${names[ship]}`}`;

  return {
    opening: () => [
      `Battleship on a ${size}x${size} board, until ${until}: ${roster}.`,
      'Type a cell as row,column, counting from 0. Or type: map, help, give up, quit.',
    ],

    prompt: (view) => [`Probe ${view.moves + 1}`],

    tell: (events, view) =>
      events.flatMap((event) => {
        if (event.type !== 'probe') return [];
        const sunk = view.sunkAt.indexOf(event.cell);
        return (
          answer(event.cell, event.ship) +
          (sunk < 0 ? '' : `, and sank ${event.ship === UNNAMED ? `the ${names[sunk]}` : 'it'}`)
        );
      }),

    log(_move, [event], _name, view) {
      if (event?.type !== 'probe') return [{ text: 'gave up', tone: 'bad' }];
      const { cell, ship } = event;
      if (ship === MISS) return [{ text: answer(cell, ship) }];
      const sunk = view.sunkAt.indexOf(cell);
      return [
        sunk >= 0
          ? { text: `${nameCell(cell)} sank the ${names[sunk]}`, tone: 'good' }
          : { text: answer(cell, ship), tone: 'warn' },
      ];
    },

    ending({ secret, view }, name) {
      const probes = count(view.moves, 'probe');
      const verdict = view.outcome?.won
        ? `${name} ${until === 'sunk' ? 'sank' : 'located'} the fleet in ${probes}.`
        : `${name} gave up after ${probes}.`;
      const ships = secret.layout.map((placement, ship) => {
        const ends = endsOf(placement, fleet[ship]!).map(nameCell);
        return `${names[ship]}: ${ends.join(' to ')}`;
      });
      return [verdict, ...ships];
    },

    manual: () => manual(options, roster),
  };
}
