import type { Presentation, ShownBoard } from '../../../core/display/presentation';
import { sumOf } from '../../../core/numbers';
import { presentBattleship } from '../presentation';
import { cellNamer } from '../presentation/cell-names';
import { battleshipRules } from '../rules';
import { MISS, type Battleship } from '../rules/types';
import { shipsAfloat } from '../rules/view';
import { DuelNarrator } from './narrator';
import { shotsLeft } from './salvo';
import { isWithdrawal, otherSide, type Duel, type DuelOptions, type DuelView, type Side } from './types';

/** Each side's search is an ordinary game of Battleship, and is drawn and played as one. */
export function presentDuel(options: DuelOptions): Presentation<Duel, Battleship> {
  const solo = presentBattleship(options);
  const narrator = new DuelNarrator(options, cellNamer(options));
  const rules = battleshipRules(options);
  const isFriendly = options.opponent === 'friend';

  function boardOf(side: Side, view: DuelView, name: string, secret?: Duel['secret']): ShownBoard {
    const search = view.searches[side];
    const afloat = shipsAfloat(options, search);
    const isOwn = side === 1 && !isFriendly;
    return {
      view: search,
      secret: secret?.[side] ?? (isOwn ? rules.start(view.fleet!).secret : undefined),
      heading: {
        title: isOwn ? 'Your fleet' : `${narrator.names(name)[otherSide(side)]}'s waters`,
        aside: `${afloat} afloat`,
      },
    };
  }

  return {
    pace: solo.pace,
    painter: solo.painter,
    narrator,
    soundtrack: { cue: (event) => solo.soundtrack?.cue(event) },
    nameMove: (move) => (isWithdrawal(move) ? move : solo.nameMove!(move)),
    controls: {
      ...solo.controls,
      verb: options.salvo ? 'pick' : 'fire',
      example: options.salvo ? 'A1 C3 E5' : solo.controls.example,
      keys: (search) =>
        solo.controls.keys(search).map((key) => ({
          ...key,
          label: 'give up',
          button: false,
          warning: 'Give up, and lose the duel?',
        })),
    },
    seats: {
      names: (name) => narrator.names(name),
      boards: (view, name, secret) => [boardOf(0, view, name, secret), boardOf(1, view, name, secret)],
      news: ([event], view, name) =>
        event?.type === 'probe' ? narrator.turnNews(event, view, name) : undefined,
      standing({ searches }, name) {
        const scores = searches.map(
          ({ probes, marks }) => probes.filter((cell) => marks[cell] !== MISS).length,
        );
        const gap = scores[0]! - scores[1]!;
        const leader = narrator.names(name)[gap > 0 ? 0 : 1];
        const lead =
          gap === 0
            ? 'level'
            : `${gap > 0 && !isFriendly ? 'you lead' : `${leader} leads`} by ${Math.abs(gap)}`;
        return { scores, goal: sumOf(options.fleet), lead };
      },
      prompt(view, name, front) {
        const shots = options.salvo && view.turn === front ? ` of ${shotsLeft(view)}` : '';
        if (isFriendly) return `${narrator.names(name)[front]} to fire${shots && ` a salvo${shots}`}.`;
        return view.turn === 0
          ? `Your ${shots ? `salvo${shots}` : 'shot'}.`
          : `${options.against} is aiming…`;
      },
    },
  };
}
