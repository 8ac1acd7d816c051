// The duel is two ordinary games of Battleship, each on the other side's fleet. They take turns to fire one shot,
// and whoever sinks the other's fleet wins. With `again`, a hit earns another shot.
//
// With `salvo`, a turn is one shot for each ship that the firing side has afloat. Each shot is still a move of its own:
// it is for whoever fires to choose them all before playing the first.
import type { Rules, State } from '../../../core/game/rules';
import { battleshipRules } from '../rules';
import { outsideRules } from '../rules/outside';
import { MISS, type Search } from '../rules/types';
import { shipsAfloat } from '../rules/view';
import { isWithdrawal, otherSide, type Duel, type DuelOptions, type DuelView, type Side } from './types';

/** For each way to end, the outcome's word if the player wins, and if the player loses. */
const ENDINGS = {
  sunk: ['won', 'lost'],
  'give up': ['conceded', 'gave up'],
  concede: ['conceded', 'gave up'],
  forfeit: ['forfeit', 'gave up'],
} as const;

function searchOf({ secret, view }: State<Duel>, side: Side): State<Search> {
  return { secret: secret[side], view: view.searches[side] };
}

function join(view: Omit<DuelView, 'searches'>, ours: State<Search>, theirs: State<Search>): State<Duel> {
  return { secret: [ours.secret, theirs.secret!], view: { ...view, searches: [ours.view, theirs.view] } };
}

export function duelRules(options: DuelOptions): Rules<Duel> {
  const { size, fleet, opponent, again, salvo, second } = options;
  const solo = battleshipRules(options);
  const outside = outsideRules(options, solo);
  const searchRules = (hidden: unknown): Rules<Search> => (hidden ? solo : outside);

  function passTurn(view: DuelView, side: Side): void {
    const afloat = shipsAfloat(options, view.searches[otherSide(side)]);
    view.turn = side;
    view.volley = { size: salvo ? Math.min(afloat, size * size - view.searches[side].moves) : 1, fired: 0 };
  }

  return {
    ...(opponent === 'remote' && {
      takeOverRefusal: 'A duel between two machines cannot be taken over by one.',
    }),

    deal: (random) => [solo.deal(random), solo.deal(random)],

    start: ([own, other]) =>
      join(
        {
          moves: 0,
          outcome: null,
          turn: second ? 1 : 0,
          volley: { size: salvo ? fleet.length : 1, fired: 0 },
          volleyStarts: [0, 0],
          fleet: opponent === 'friend' ? null : own,
        },
        searchRules(other).start(other),
        solo.start(own),
      ),

    mostMoves: ({ searches }) => solo.mostMoves(searches[0]),

    refuse({ searches, turn }, move) {
      if (!isWithdrawal(move)) return solo.refuse(searches[turn], move);
      if (opponent === 'remote') return undefined;
      return move === 'forfeit' && turn === 1 && opponent === 'bot' ? undefined : 'Only a bot forfeits.';
    },

    doubt(state, move, told) {
      const search = searchOf(state, state.view.turn);
      return isWithdrawal(move) ? undefined : searchRules(search.secret).doubt?.(search, move, told);
    },

    decide(state, move, turn, told) {
      const side = state.view.turn;
      const end = (winner: Side, how: keyof typeof ENDINGS) =>
        turn.emit({ type: 'end', outcome: { won: winner === 0, ending: ENDINGS[how][winner], points: 0 } });
      if (isWithdrawal(move)) return end(0, move);
      if (move === 'give up') return end(opponent === 'remote' ? 1 : otherSide(side), move);
      const search = searchOf(state, side);
      const emit = (event: Search['event']) =>
        event.type === 'end' ? end(side, 'sunk') : turn.emit({ ...event, side });
      searchRules(search.secret).decide(search, move, { chance: turn.chance, emit }, told);
    },

    apply(state, event) {
      const { view } = state;
      if (event.type === 'end') {
        view.outcome = event.outcome;
        return;
      }
      const { side } = event;
      const search = searchOf(state, side);
      if (view.volley.fired === 0) view.volleyStarts = view.volleyStarts.with(side, search.view.moves);
      searchRules(search.secret).apply(search, event);
      view.moves = view.searches[0].moves;
      view.volley = { size: view.volley.size, fired: view.volley.fired + 1 };
      if (view.volley.fired >= view.volley.size)
        passTurn(view, again && event.ship !== MISS ? side : otherSide(side));
    },

    copy(state) {
      const copyOf = (search: State<Search>) => searchRules(search.secret).copy!(search);
      return join(state.view, copyOf(searchOf(state, 0)), copyOf(searchOf(state, 1)));
    },

    // Whoever gives up, or forfeits, loses.
    seatOf: ([event]) => (event!.type === 'probe' ? event!.side : Number(event!.outcome.won)),

    mover: ({ turn }) => turn,

    readMove: (text) => (isWithdrawal(text) ? text : solo.readMove(text)),
    writeMove: (move) => (isWithdrawal(move) ? move : solo.writeMove(move)),
  };
}
