// Each seat is coached as an ordinary game, except that the shots of a salvo are chosen before any of them is answered.
import type { Medium } from '../../../core/display/presentation';
import type { Coach, Grade, Judge } from '../../../core/game/coach';
import { coach } from '../coach';
import { cellNamer } from '../presentation/cell-names';
import type { Battleship, BattleshipView } from '../rules/types';
import { answersIn, firstView, viewAfter } from '../rules/view';
import { chooseVolley, shotsLeft, supposingMiss } from './salvo';
import type { Duel, DuelOptions, DuelView } from './types';

/** What the side to fire had to go on for its next shot: the answers before its volley, and none from within it. */
function viewWhenChosen(
  options: DuelOptions,
  { searches, turn, volley }: DuelView,
): BattleshipView | undefined {
  const answers = answersIn(searches[turn]);
  const unanswered = answers.splice(answers.length - volley.fired);
  let view: BattleshipView | undefined = viewAfter(options, firstView(options), ...answers);
  for (const { cell } of unanswered) view &&= supposingMiss(options, view, cell);
  return view;
}

/** It never faults a shot for an answer that had not been heard. */
export function seatJudge(
  options: DuelOptions,
  view: DuelView,
  seat: number,
  medium?: Medium,
): Judge<Battleship> {
  const judge = coach.follow(options, view.searches[seat]!, medium);
  const isMidVolley = () => view.turn === seat && view.volley.fired > 0 && !view.outcome;
  const judgeWhenChosen = () => {
    const search = viewWhenChosen(options, view);
    return search && coach.follow(options, search, medium);
  };
  return {
    advise: () => judge.advise(),
    movesLeft: () => judge.movesLeft(),
    heat: () => ((isMidVolley() && judgeWhenChosen()) || judge).heat(),
    grade(move) {
      const actual = judge.grade(move);
      if (!actual || !isMidVolley()) return actual;
      const spare: Grade<Battleship> = {
        best: move,
        loss: 0,
        merit: 'The salvo was sure to sink the fleet.',
      };
      const fair = judgeWhenChosen()?.grade(move) ?? spare;
      return { ...fair, loss: actual.loss, blind: actual.loss - fair.loss };
    },
  };
}

/** For a duel in play. It advises the player or, between friends, whoever is to fire. */
export const duelCoach: Coach<Duel> = {
  measure: (options) => coach.measure(options),
  follow(options, view, medium) {
    const judges = view.searches.map((_, seat) => seatJudge(options, view, seat, medium));
    const seat = () => (options.opponent === 'friend' ? view.turn : 0);
    const choose = (search: BattleshipView) => coach.follow(options, search).advise().move as number;
    return {
      advise() {
        if (view.turn !== seat() || shotsLeft(view) < 2) return judges[seat()]!.advise();
        const [move, ...rest] = chooseVolley(options, view.searches[seat()], shotsLeft(view), choose);
        return { move: move!, reason: `With it: ${rest.map(cellNamer(options, medium)).join(' ')}.` };
      },
      heat: () => judges[seat()]!.heat(),
      movesLeft: () => judges[seat()]!.movesLeft(),
      grade: (move) =>
        typeof move === 'number' ? (judges[view.turn]!.grade(move) as Grade<Duel> | undefined) : undefined,
    };
  },
};
