import type { Protocol } from '../../core/game';
import { optionText } from '../../core/game/options';
import { BATTLE_ACTIONS } from './rules/battle';
import { Jungle } from './rules/jungle';
import { isButton, refuse } from './rules/moves';
import type { Sugar, SugarEvent, SugarOptions, SugarView } from './rules/types';

export function sugarProtocol(options: SugarOptions): Protocol<Sugar> {
  const jungle = new Jungle(options);
  const moves = [...jungle.directions, 'wait' as const, ...BATTLE_ACTIONS];

  /** Row first, as in Battleship. */
  const place = (cell: number) => {
    const [column, row, ...deeper] = jungle.coordinates(cell);
    return [row, column, ...deeper].join(' ');
  };

  function news(event: SugarEvent): string[] {
    if (event.type === 'wall' || event.type === 'pit') return [`${event.type} ${place(event.cell)}`];
    return ['found', 'escape', 'stopped'].includes(event.type) ? [event.type] : [];
  }

  function situation(view: SugarView): string[] {
    const { battle } = view;
    return [
      `you ${place(view.player)}`,
      `guesses ${view.moves}`,
      `carrying ${view.carrying ? 'yes' : 'no'}`,
      `warmth ${view.warmth ?? 'none'}`,
      ...view.predators.map((cell) => `predator ${place(cell)}`),
      ...view.poachers.map((cell) => `poacher ${place(cell)}`),
      ...(battle ? [`battle ${battle.playerHealth} ${battle.sugarHealth} ${battle.tell.join(' ')}`] : []),
      `legal ${moves.filter((move) => refuse(jungle, view, move) === undefined).join(' ')}`,
    ];
  }

  return {
    expected: 'one of the words on the last "legal" line',
    intro: (view) => [
      `size ${jungle.extents.join(' ')}`,
      ...(['trail', 'restless', 'diagonal'] as const).map((key) => `${key} ${optionText(options[key])}`),
      `camp ${place(view.camp)}`,
      ...situation(view),
    ],
    report: (events, view) => [...events.flatMap(news), ...situation(view)],
    allows: (move) => move === 'give up' || !isButton(move),
  };
}
