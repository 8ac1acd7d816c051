// The duel is two ordinary games of Battleship, each on the other side's fleet. They take turns to fire one shot,
// and whoever sinks the other's fleet wins. With `again`, a hit earns another shot.
import type { Rules, State } from '../../../core/game/rules';
import { battleshipRules } from '../rules';
import { MISS, type Battleship } from '../rules/types';
import { otherSide, type Duel, type DuelOptions, type DuelView, type Side } from './types';

const ENDINGS = {
  sunk: ['won', 'lost'],
  'give up': ['conceded', 'gave up'],
  forfeit: ['forfeit', 'gave up'],
} as const;

function searchOf({ secret, view }: State<Duel>, side: Side): State<Battleship> {
  return { secret: secret[side], view: view.searches[side] };
}

export function duelRules(options: DuelOptions): Rules<Duel> {
  const solo = battleshipRules(options);
  const join = (
    view: Omit<DuelView, 'searches'>,
    ours: State<Battleship>,
    theirs: State<Battleship>,
  ): State<Duel> => ({
    secret: [ours.secret, theirs.secret],
    view: { ...view, searches: [ours.view, theirs.view] },
  });

  return {
    deal: (random) => [solo.deal(random), solo.deal(random)],

    start: ([own, other]) =>
      join(
        { moves: 0, outcome: null, turn: 0, fleet: options.opponent === 'friend' ? null : own },
        solo.start(other),
        solo.start(own),
      ),

    mostMoves: ({ searches }) => solo.mostMoves(searches[0]),

    refuse({ searches, turn }, move) {
      if (move !== 'forfeit') return solo.refuse(searches[turn], move);
      return turn === 1 && options.opponent === 'bot' ? undefined : 'Only a bot forfeits.';
    },

    decide(state, move, turn) {
      const side = state.view.turn;
      const end = (winner: Side, how: keyof typeof ENDINGS) =>
        turn.emit({ type: 'end', outcome: { won: winner === 0, ending: ENDINGS[how][winner], points: 0 } });
      if (typeof move === 'string') return end(otherSide(side), move);
      solo.decide(searchOf(state, side), move, {
        chance: turn.chance,
        emit: (event) => (event.type === 'end' ? end(side, 'sunk') : turn.emit({ ...event, side })),
      });
    },

    apply(state, event) {
      const { view } = state;
      if (event.type === 'end') {
        view.outcome = event.outcome;
        return;
      }
      solo.apply(searchOf(state, event.side), event);
      view.moves = view.searches[0].moves;
      view.turn = options.again && event.ship !== MISS ? event.side : otherSide(event.side);
    },

    copy: (state) => join(state.view, solo.copy!(searchOf(state, 0)), solo.copy!(searchOf(state, 1))),
    // Whoever gives up, or forfeits, loses.
    seatOf: ([event]) => (event!.type === 'probe' ? event!.side : Number(event!.outcome.won)),

    mover: ({ turn }) => turn,

    readMove: (text) => (text === 'forfeit' ? text : solo.readMove(text)),
    writeMove: (move) => (move === 'forfeit' ? move : solo.writeMove(move)),
  };
}
