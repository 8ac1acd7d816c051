import { copyCollections, type Rules } from '../../../core/game/rules';
import { fightRound } from './battle';
import { deal } from './deal';
import { gaitOf } from './gait';
import { giveHint } from './hints';
import { Jungle } from './jungle';
import { isBattleAction, refuse, WORDS } from './moves';
import { endEvent, GUESSES_PER_CELL } from './points';
import type { Scene } from './scene';
import { applyEvent, startState } from './state';
import { playTurn } from './turn';
import type { Sugar, SugarOptions } from './types';

export function sugarRules(options: SugarOptions): Rules<Sugar> {
  const jungle = new Jungle(options);
  const gait = gaitOf(options, jungle);

  return {
    deal: (random) => deal(options, jungle, random),

    start: (board) => startState(board, jungle.cells),

    mostMoves: () => GUESSES_PER_CELL * jungle.cells,
    refuse: (view, move) => refuse(jungle, view, move),

    decide({ secret, view }, move, turn) {
      // Turns, hints and rounds draw from separate streams, so a hint never changes where Sugar goes.
      const scene = (stream: string, index: number): Scene => {
        const random = turn.chance(stream, index);
        return { jungle, gait, secret, view, random, emit: (event) => turn.emit(event) };
      };
      if (move === 'give up') turn.emit(endEvent('gave up', view, jungle.cells));
      else if (move === 'win') turn.emit(endEvent('declared', view, jungle.cells));
      else if (move === 'cheat') turn.emit({ type: 'cheat', cell: secret.sugar });
      else if (move === 'hint') giveHint(scene('hint', view.hints));
      else if (isBattleAction(move)) fightRound(scene('round', view.rounds), move);
      else playTurn(scene('turn', view.turns), move, options.battle);
    },

    apply: applyEvent,
    copy: ({ secret, view }) => ({ secret: copyCollections(secret), view: copyCollections(view) }),

    readMove: (text) => WORDS.get(text),

    writeMove: (move) => move,
  };
}
