// A search of a fleet that lies on a table, or on another machine. Each probe comes with its answer, and all that the
// rules can ask of an answer is that some layout gives it, together with those before.
import { copyCollections, type Rules } from '../../../core/game/rules';
import { battleshipRules } from '.';
import { fitFleet } from './fitting';
import { isSunk } from './fleet';
import { layoutsFitting } from './located';
import { shipNames } from './names';
import { MISS, UNNAMED, type BattleshipOptions, type BattleshipView, type Probe, type Search } from './types';
import { applierFor, firstView, shipsAfloat, surrender, viewAfter, winOf } from './view';

/** Every answer that a probe could be given while these ships are afloat, possible or not. A miss comes first. */
export function answersAt(options: BattleshipOptions, view: BattleshipView, cell: number): Probe[] {
  const afloat = [...options.fleet.keys()].filter((ship) => !isSunk(options, view, ship));
  const hits =
    options.reports === 'sunk'
      ? [{ ship: UNNAMED }, ...afloat.map((sank) => ({ ship: UNNAMED, sank }))]
      : afloat.map((ship) => ({ ship }));
  return [{ ship: MISS }, ...hits].map((answer) => ({ type: 'probe', cell, ...answer }));
}

/** Why no layout gives this answer, if none does. An answer that is too hard to decide gets the benefit of the doubt. */
export function doubtAnswer(
  options: BattleshipOptions,
  view: BattleshipView,
  probe: Probe,
): string | undefined {
  const { fleet, apart } = options;
  const names = shipNames(fleet);
  const named = probe.sank ?? probe.ship;
  if (named in fleet && isSunk(options, view, named)) return `The ${names[named]} has been sunk already.`;

  const after = viewAfter(options, view, probe);
  const fitting = fitFleet(options, after);
  const untouching = apart ? ', since ships never touch' : '';
  if (fitting.kind === 'fits' || fitting.kind === 'undecided') return undefined;
  if (fitting.kind === 'no room' && fitting.ship === probe.sank)
    return `The ${names[named]} is ${fleet[named]} long, and the hits through that cell do not make such a ship${untouching}.`;
  if (fitting.kind === 'no room' && fitting.ship === named)
    return `The ${names[named]} is ${fleet[named]} long, and cannot lie on that cell, given the answers so far.`;
  const sinking = (answer: Probe) => answer.sank !== undefined && !doubtAnswer(options, view, answer);
  if (named === UNNAMED && answersAt(options, view, probe.cell).some(sinking))
    return 'A hit there would have to sink a ship.';
  if (fitting.kind === 'no room')
    return `That would leave no place for the ${names[fitting.ship]}${untouching}.`;
  if (fitting.kind === 'crowded')
    return `No layout of the fleet gives that answer with those before it${untouching}.`;
  return fitting.cell === probe.cell
    ? `No ship that is afloat could lie on that cell${untouching}.`
    : `That would leave an earlier hit that no ship could lie on${untouching}.`;
}

export function outsideRules(options: BattleshipOptions, solo = battleshipRules(options)): Rules<Search> {
  const isOver = (view: BattleshipView) =>
    options.until === 'sunk'
      ? shipsAfloat(options, view) === 0
      : layoutsFitting(options, view, 2).length === 1;

  return {
    deal: () => null,
    start: () => ({ secret: undefined, view: firstView(options) }),
    mostMoves: (view) => solo.mostMoves(view),
    refuse: (view, move) => solo.refuse(view, move),

    doubt({ view }, move, [answer] = []) {
      if (move === 'give up') return undefined;
      return answer?.type === 'probe' && answer.cell === move
        ? doubtAnswer(options, view, answer)
        : 'Only whoever holds that fleet can answer.';
    },

    decide({ view }, move, turn, told) {
      if (move === 'give up') return turn.emit(surrender());
      turn.emit(told![0]!);
      if (isOver(view)) turn.emit(winOf(options, view));
    },

    apply: applierFor(options),
    copy: ({ view }) => ({ secret: undefined, view: copyCollections(view) }),
    readMove: (text) => solo.readMove(text),
    writeMove: (move) => solo.writeMove(move),
  };
}
