import { DIRECTION_KEYS, KEYPAD, type Control, type Controls } from '../../../core/display/controls';
import { readCoordinates, startsColumn } from '../../../core/game/grid';
import { capitalise, didYouMean, quote } from '../../../core/text';
import { BATTLE_ACTIONS } from '../rules/battle';
import type { Jungle } from '../rules/jungle';
import { WORDS } from '../rules/moves';
import type { BattleAction, Sugar, SugarOptions } from '../rules/types';
import { walk } from './walk';

const STEPS: Control[] = (['left', 'up', 'down', 'right'] as const).map((text) => ({
  keys: [...DIRECTION_KEYS[text], KEYPAD[text]],
  text,
  label: 'step',
}));

const DEEP_STEPS: Control[] = [
  { keys: ['<', ',', 'pagedown'], text: 'descend', label: 'level' },
  { keys: ['>', '.', 'pageup'], text: 'climb', label: 'level' },
  { keys: ['['], text: 'out', label: 'realm' },
  { keys: [']'], text: 'in', label: 'realm' },
];

const WAIT: Control = { keys: ['space', '5', 'centre'], text: 'wait', label: 'wait' };

/** None of these steers, so a step that was meant for the jungle never becomes a round. */
const ACTION_KEYS: Record<BattleAction, string> = { feed: 'f', sing: 'z', tickle: 't', hug: 'u' };

const ACTIONS: Control[] = BATTLE_ACTIONS.map((text) => ({
  keys: [ACTION_KEYS[text]],
  text,
  label: capitalise(text),
  button: true,
}));

const GIVE_UP: Control = {
  keys: ['g'],
  text: 'give up',
  label: 'Give up',
  button: true,
  isAside: true,
  warning: 'Give up the search?',
};

const unranking = (effect: string) => `${effect} This game will be unranked.`;
const WIN: Control = {
  keys: ['v'],
  text: 'win',
  label: 'Win',
  button: true,
  quiet: true,
  isAside: true,
  warning: unranking('Win at once?'),
};
const HINT: Control = { keys: ['i'], text: 'hint', label: 'Hint', button: true, isAside: true };
const CHEAT: Control = {
  keys: ['c'],
  text: 'cheat',
  label: 'Cheat',
  button: true,
  quiet: true,
  isAside: true,
  warning: unranking('Show where Sugar is?'),
};

export function sugarControls(options: SugarOptions, jungle: Jungle): Controls<Sugar> {
  const deepSteps = DEEP_STEPS.slice(0, jungle.directions.length - STEPS.length);

  return {
    aims: false,
    example: 'B2, north, wait',
    startsCell: (key, view) => !view.battle && startsColumn(key, jungle.size),

    keys: (view) =>
      view.battle ? [...ACTIONS, GIVE_UP, WIN] : [...STEPS, ...deepSteps, WAIT, HINT, GIVE_UP, CHEAT, WIN],

    caution(move, view) {
      const direction = view.battle ? undefined : jungle.directions.find((way) => way === move);
      const to = direction && jungle.step(view.player, direction);
      if (to === undefined) return undefined;
      const cell = jungle.label(to);
      if (view.predators.includes(to)) return `A predator is on ${cell}: stepping there loses the game.`;
      if (view.poachers.includes(to)) return `A poacher is on ${cell}, and would stop you.`;
      return view.pits.has(to) ? `The pit on ${cell} would send you back to camp.` : undefined;
    },
    pointAt: ({ x, y, pane }) => jungle.label(jungle.cellOf(x, y, pane)),

    *plan(text, view) {
      const move = text === 'straight' ? view.lastDirection : WORDS.get(text);
      if (move === null) return 'There is no last step to repeat yet.';
      if (move) {
        yield move;
        return undefined;
      }
      const typed = readCoordinates(text);
      if (!typed) {
        const advice =
          didYouMean(text, [...WORDS.keys(), 'straight']) || ' Try a direction, or a cell such as B2.';
        return `${quote(text)} is not a guess.${advice}`;
      }
      // A level or realm that is left out is the player's own.
      const target = jungle.cellAt([...typed, ...jungle.coordinates(view.player).slice(typed.length)]);
      if (target === undefined) {
        return `${quote(text.toUpperCase())} is outside the jungle, which ends at ${jungle.label(jungle.cells - 1)}.`;
      }
      return yield* walk(options, jungle, view, target);
    },
  };
}
