import { copyCollections, type DealList, type Rules } from '../../../core/game/rules';
import { cellsOf, Dealer, shipAt } from './fleet';
import { Referee } from './located';
import { cellName, readRowAndColumn } from './names';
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
import { applierFor, firstView, surrender, winOf } from './view';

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

  return {
    allDeals: listDeals(dealer),

    deal: (random) => dealer.deal(random),

    start: (layout) => ({ secret: secretOf(layout), view: firstView(options) }),

    mostMoves: () => cells,

    refuse(view, move) {
      if (givesUp(move) || view.marks[move] === UNPROBED) return undefined;
      if (view.marks[move] === undefined) return 'That cell is not on the board.';
      return `${cellName(move, size)} has been probed already.`;
    },

    decide({ secret, view }, move, turn) {
      if (givesUp(move)) return turn.emit(surrender());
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
      if (isOver) turn.emit(winOf(options, view));
    },

    apply: applierFor(options),

    copy: ({ secret, view }) => ({ secret: secretOf(secret.layout), view: copyCollections(view) }),

    readMove: (text) => (text === 'give up' ? text : readRowAndColumn(text, size)),
    writeMove: (move) => (givesUp(move) ? move : cellName(move, size)),
  };
}
