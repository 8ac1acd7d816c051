import { copyCollections, type DealList, type Outcome, type Rules } from '../../../core/game/rules';
import { sizeOf, spareFuel } from './options';
import { after, inContact, leastPar, MOVES, parOf, rangeBetween } from './space';
import type { Point, Reading, Rescue, RescueBoard, RescueOptions } from './types';

const lost = (ending: string): Outcome => ({ won: false, ending, points: 0 });

function fixedBoard({ disabled, rescuer }: RescueOptions): RescueBoard | undefined {
  const point = ([x = 0, y = 0]: readonly number[]): Point => ({ x, y });
  return disabled && rescuer ? { disabled: point(disabled), rescuer: point(rescuer) } : undefined;
}

export function rescueRules(options: RescueOptions): Rules<Rescue> {
  const size = sizeOf(options);
  const side = size + 1;
  const fixed = fixedBoard(options);

  /** Places both ships by four coordinates. Undefined if the options do not allow that deal. */
  function place(coordinate: () => number): RescueBoard | undefined {
    const point = (): Point => ({ x: coordinate(), y: coordinate() });
    const board = { disabled: point(), rescuer: point() };
    return options.deal === 'classic' || (parOf(board) ?? -1) >= leastPar(size) ? board : undefined;
  }

  function detect(at: Point, disabled: Point): Reading {
    if (!inContact(at, disabled, size)) return { at, range: null, disabled: null };
    return {
      at,
      range: rangeBetween(at, disabled),
      disabled: options.detector === 'position' ? disabled : null,
    };
  }

  const everyPlacing: DealList<Rescue> = {
    span: side ** 4,
    board(index) {
      let power = 0;
      return place(() => Math.floor(index / side ** power++) % side);
    },
  };

  return {
    allDeals: fixed ? { span: 1, board: () => fixed } : everyPlacing,

    deal(random) {
      let board = fixed;
      while (!board) board = place(() => random.below(side));
      return board;
    },

    start(board) {
      const range = rangeBetween(board.rescuer, board.disabled);
      const fuel = options.attempts ?? Math.ceil(range / 2) + (spareFuel(options) ?? 0);
      const now = detect(board.rescuer, board.disabled);
      const outcome = range === 0 ? lost('destroyed') : null;
      return { secret: board, view: { moves: 0, outcome, fuel, now, readings: [now] } };
    },

    mostMoves: (view) => view.fuel,

    refuse: (_view, move) => (MOVES.includes(move) ? undefined : 'That is an invalid action.'),

    decide({ secret, view }, move, turn) {
      if (move === 'return') return turn.emit({ type: 'end', outcome: lost('abandoned') });
      turn.emit({ type: 'fly', reading: detect(after(view.now.at, move), secret.disabled) });
      if (view.now.range === 0) {
        const points = Math.round((1000 * parOf(secret)!) / view.moves);
        turn.emit({ type: 'end', outcome: { won: true, ending: 'rescued', points } });
      } else if (view.fuel === 0) {
        turn.emit({ type: 'end', outcome: lost('out of fuel') });
      }
    },

    apply({ view }, event) {
      if (event.type === 'end') {
        view.outcome = event.outcome;
        return;
      }
      view.moves++;
      view.fuel--;
      view.now = event.reading;
      view.readings.push(event.reading);
    },

    copy: ({ secret, view }) => ({ secret, view: copyCollections(view) }),

    readMove: (text) => MOVES.find((move) => move === text),

    writeMove: (move) => move,
  };
}
