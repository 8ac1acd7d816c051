import { copyCollections, type DealList, type Rules } from '../../../core/game/rules';
import { cellsOf, Dealer, shipAt } from './fleet';
import { Referee } from './located';
import { cellName } from './names';
import {
  MISS,
  UNNAMED,
  UNPROBED,
  type Battleship,
  type BattleshipEvent,
  type BattleshipMove,
  type BattleshipOptions,
  type BattleshipView,
  type Layout,
} from './types';

const CELL = /^\(? ?(\d{1,3})(?: ?[,;] ?| )(\d{1,3}) ?\)?$/;

/** Tests the type, because comparing a number with a string is slow and this runs on every probe. */
function givesUp(move: BattleshipMove): move is 'give up' {
  return typeof move === 'string';
}

function listDeals(dealer: Dealer): DealList<Battleship> {
  return {
    span: dealer.placements.reduce((product, choices) => product * choices.length, 1),
    board(index) {
      let rest = index;
      return dealer.lay({
        below(choices) {
          const digit = rest % choices;
          rest = (rest - digit) / choices;
          return digit;
        },
      });
    },
  };
}

export function battleshipRules(options: BattleshipOptions): Rules<Battleship> {
  const { size, fleet, until, reports } = options;
  const cells = size * size;
  const dealer = new Dealer(options);
  const secretOf = (layout: Layout) => ({ layout, referee: new Referee(options, dealer.placements, layout) });

  function unnamedHit(
    layout: Layout,
    { marks }: BattleshipView,
    cell: number,
    ship: number,
  ): BattleshipEvent {
    const sinks = cellsOf(layout[ship]!, fleet[ship]!).every(
      (other) => other === cell || marks[other] !== UNPROBED,
    );
    return { type: 'probe', cell, ship: UNNAMED, ...(sinks && { sank: ship }) };
  }

  /** Kept out of `apply`, which runs on every probe and is inlined only while it is short. */
  function countHit({ hits, sunkAt }: BattleshipView, cell: number, named: number, sank?: number): void {
    const ship = sank ?? named;
    if (ship === UNNAMED) return;
    hits[ship] = named === UNNAMED ? fleet[ship]! : hits[ship]! + 1;
    if (hits[ship] === fleet[ship]) sunkAt[ship] = cell;
  }

  return {
    allDeals: listDeals(dealer),

    deal: (random) => dealer.deal(random),

    start: (layout) => ({
      secret: secretOf(layout),
      view: {
        moves: 0,
        outcome: null,
        marks: new Int8Array(cells),
        probes: [],
        hits: fleet.map(() => 0),
        sunkAt: fleet.map(() => -1),
      },
    }),

    mostMoves: () => cells,

    refuse(view, move) {
      if (givesUp(move) || view.marks[move] === UNPROBED) return undefined;
      if (view.marks[move] === undefined) return 'That cell is not on the board.';
      return `${cellName(move, size)} has been probed already.`;
    },

    decide({ secret, view }, move, turn) {
      if (givesUp(move)) {
        return turn.emit({ type: 'end', outcome: { won: false, ending: 'gave up', points: 0 } });
      }
      const ship = shipAt(fleet, secret.layout, move);
      turn.emit(
        reports === 'sunk' && ship !== MISS
          ? unnamedHit(secret.layout, view, move, ship)
          : { type: 'probe', cell: move, ship },
      );
      const isOver =
        until === 'sunk'
          ? ship !== MISS && view.hits.every((hits, index) => hits === fleet[index])
          : secret.referee.isLocated(view);
      if (isOver) {
        const points = Math.round((1000 * (cells - view.moves)) / cells);
        turn.emit({ type: 'end', outcome: { won: true, ending: until, points } });
      }
    },

    apply({ view }, event) {
      if (event.type === 'end') {
        view.outcome = event.outcome;
        return;
      }
      view.moves++;
      view.probes.push(event.cell);
      view.marks[event.cell] = event.ship === MISS ? MISS : event.ship + 1;
      if (event.ship !== MISS) countHit(view, event.cell, event.ship, event.sank);
    },

    copy: ({ secret, view }) => ({ secret: secretOf(secret.layout), view: copyCollections(view) }),

    readMove(text) {
      if (text === 'give up') return text;
      const [row, column] = (CELL.exec(text) ?? []).slice(1).map(Number);
      return row !== undefined && column !== undefined && row < size && column < size
        ? row * size + column
        : undefined;
    },

    writeMove: (move) => (givesUp(move) ? move : cellName(move, size)),
  };
}
