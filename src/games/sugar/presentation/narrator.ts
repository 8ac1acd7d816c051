import type { Narrator, PlayerStatus } from '../../../core/display/narrator';
import type { Line } from '../../../core/display/picture';
import type { State } from '../../../core/game/rules';
import { capitalise, clockTime, count } from '../../../core/text';
import { BATTLE_ACTIONS } from '../rules/battle';
import type { Jungle } from '../rules/jungle';
import type { Ending } from '../rules/points';
import type { Sugar, SugarEvent, SugarOptions, SugarView } from '../rules/types';
import { manual } from './manual';
import { BATTLE_ADVICE, describeEvent, describeTell, WARMTH_TONES, WARMTH_WORDS } from './sentences';

const VERDICTS: Record<Ending, (name: string) => string> = {
  home: (name) => `You win, ${name}! Sugar is safe at camp`,
  declared: (name) => `You win, ${name}! Sugar is safe at camp, by the Win button`,
  caught: (name) => `You lose, ${name}: a predator caught you`,
  nightfall: (name) => `You lose, ${name}: night has fallen`,
  'gave up': (name) => `You lose, ${name}: you gave up the search`,
};

export function sugarNarrator(options: SugarOptions, jungle: Jungle): Narrator<Sugar> {
  const label = (cell: number) => jungle.label(cell);
  const news = (events: readonly SugarEvent[], name: string): Line[] =>
    events.flatMap((event) => describeEvent(jungle, event, name) ?? []);

  function situation(view: SugarView, { name, elapsed }: PlayerStatus): string[] {
    const { battle } = view;
    if (battle) {
      return [
        `Health: ${name} ${battle.playerHealth}, Sugar ${battle.sugarHealth}. ${describeTell(battle.tell)}`,
      ];
    }
    const whereabouts = (kind: string, cells: readonly number[]) =>
      cells.length > 0 ? ` ${kind}: ${cells.map(label).join(', ')}.` : '';
    return [
      `${name} is at ${label(view.player)}${view.carrying ? ', carrying Sugar' : ''}. Camp: ${label(view.camp)}.` +
        whereabouts('Predators', view.predators) +
        whereabouts('Poachers', view.poachers),
      `Guesses: ${view.moves}. Points: ${view.points}. Time: ${clockTime(elapsed)}.`,
    ];
  }

  function ending({ secret, view }: State<Sugar>, name: string): string[] {
    const verdict = VERDICTS[view.outcome!.ending as Ending](name);
    const joins = { hid: '; hid at ', walked: ' ', carried: ' ' };
    const path = secret.path.map(({ cell, how }) => joins[how] + label(cell)).join('');
    return [
      `${verdict}, after ${count(view.moves, 'guess', 'guesses')}. Total: ${count(view.points, 'point')}.`,
      `Sugar's path: ${path.slice(2)}`,
    ];
  }

  return {
    opening: (view, player) => [
      `Welcome to the jungle, ${player.name}.`,
      ...manual(options).flatMap(({ paragraphs }) => paragraphs),
      'You can also type: hint, cheat, win, give up, map, help, quit.',
      ...situation(view, player),
    ],

    prompt: (view) => [view.battle ? `Choose ${BATTLE_ACTIONS.join(', ')}` : `Guess ${view.moves + 1}`],

    tell(events, view, player) {
      const warmth = events.find((event) => event.type === 'warmth')?.warmth;
      const startsBattle = view.battle && events.some((event) => event.type === 'found');
      return [
        ...news(events, player.name).map(({ text }) => text),
        ...(startsBattle ? [`He will not come without a battle. ${BATTLE_ADVICE}`] : []),
        ...(warmth ? [`Warmth: ${WARMTH_WORDS[warmth]}.`] : []),
        ...(view.outcome ? [] : situation(view, player)),
      ];
    },

    log(move, events, name) {
      const step = events.find((event) => event.type === 'step');
      const warmth = events.find((event) => event.type === 'warmth')?.warmth;
      const happenings = news(events, name);
      if (move === 'hint' || move === 'cheat') return happenings;
      const action = step ? `${move} ${label(step.to)}` : move;
      const ending = events.find((event) => event.type === 'end')?.outcome;
      return [
        warmth
          ? { text: `${action}: ${WARMTH_WORDS[warmth]}`, tone: WARMTH_TONES[warmth] }
          : { text: action },
        ...happenings,
        ...(ending
          ? [{ text: `${capitalise(ending.ending)}.`, tone: ending.won ? 'good' : 'bad' } as const]
          : []),
      ];
    },

    ending,

    manual: () => manual(options),
  };
}
