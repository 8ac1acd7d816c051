import type { ManualSection } from '../../../core/display/narrator';
import { grouped } from '../../../core/text';
import { CHASE_WITHIN, POACHER_COST } from '../rules/animals';
import { FULL_HEALTH } from '../rules/battle';
import { cellCount, HOT_WITHIN, WARM_WITHIN } from '../rules/jungle';
import { FIND_POINTS, GUESSES_PER_CELL, HINT_COST, POINTS_PER_SPARE_GUESS } from '../rules/points';
import type { SugarOptions } from '../rules/types';
import { BATTLE_ADVICE } from './sentences';

/** One line for each extension that is switched on. */
function extensionRules(options: SugarOptions): string[] {
  const { dimensions, trail } = options;
  const lines: [boolean, string][] = [
    [dimensions > 2, 'Levels: climb and descend move between them. B2.3 is the cell B2 on level 3. '],
    [dimensions > 3, 'Realms: in and out move between them. B2.3.1 is B2 on level 3 of realm 1.'],
    [
      trail !== 0,
      `Trail: Sugar never steps where he has walked${trail === 'permanent' ? '' : ` in the last ${trail} turns`}. Boxed in, he rests.`,
    ],
    [options.restless, 'Restless: Sugar takes 0 to 3 steps a turn.'],
    [options.diagonal, 'Diagonal: Sugar may also step diagonally. You may not.'],
    [options.walls > 0, 'Walls are invisible. Walking into one costs a guess, and reveals it.'],
    [options.pitfalls > 0, 'Pits are invisible. Falling in puts you back at camp, and Sugar hides anew.'],
    [
      options.poachers > 0,
      `Poachers roam. Meeting one costs ${POACHER_COST} guesses, and a carried Sugar slips away.`,
    ],
    [
      options.battle,
      `Battle: once found, Sugar must be won over. You each have ${FULL_HEALTH} health. ${BATTLE_ADVICE} If yours runs out, he hides again.`,
    ],
  ];
  return lines.filter(([isOn]) => isOn).map(([, line]) => line);
}

export function manual(options: SugarOptions): ManualSection[] {
  const cells = cellCount(options);
  const extensions = extensionRules(options);
  return [
    {
      heading: 'Rules',
      paragraphs: [
        'Find Sugar the Sloth and carry him back to camp to win. Each guess is one step, or a wait; then Sugar, unseen, takes a step too, and so does every predator.',
        `After each guess you learn the warmth: within ${HOT_WITHIN} steps is very hot, within ${WARM_WITHIN} is getting warmer, and further is cold. Unless it is cold, a ? marks each cell that fits every warmth and hint so far.`,
        `You lose if you share a cell with a predator, or when night falls after ${grouped(GUESSES_PER_CELL * cells)} guesses. A ! marks each cell that a predator can reach next. Predators never enter camp, and may chase you within ${CHASE_WITHIN} steps while you carry Sugar.`,
        'Guess with a direction (left, right, up, down, a compass point, straight or wait), a coordinate such as B2, or a click. A far cell starts a walk, which stops when something happens.',
      ],
    },
    ...(extensions.length > 0 ? [{ heading: 'In this jungle', paragraphs: extensions }] : []),
    {
      heading: 'Points',
      paragraphs: [
        `${FIND_POINTS} for finding Sugar, and at camp ${POINTS_PER_SPARE_GUESS} for every guess under ${grouped(cells)}. Hint gives a true tip for ${HINT_COST} points. Give up forfeits. Cheat shows Sugar and Win ends the game at once; either makes it unranked.`,
      ],
    },
  ];
}
