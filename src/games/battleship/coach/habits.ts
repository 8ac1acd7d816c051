import type { BadHabit } from '../../../core/game/coach';

export const BAD_HABITS = {
  deadWater: {
    name: 'probing where no ship fits',
    advice: 'Before you probe, check that a ship still afloat could lie there.',
    lesson: 'placements',
  },
  crampedCells: {
    name: 'probing cramped cells',
    advice: 'Choose cells with open water along both their row and their column.',
    lesson: 'placements',
  },
  crowdedProbes: {
    name: 'probing too near earlier probes',
    advice: 'Leave gaps just too small for the smallest hidden ship.',
    lesson: 'lattices',
  },
  looseHits: {
    name: 'not closing in on a hit',
    advice: 'After a hit, probe beside it, on the side with the most room.',
    lesson: 'closing-in',
  },
  longShots: {
    name: 'following up a hit where it is unlikely',
    advice: 'Beside a hit, try the side with the most room first.',
    lesson: 'closing-in',
  },
  knownAnswers: {
    name: 'asking what you could already guess',
    advice: 'To locate a ship, choose the probe whose answer is nearest to a coin toss.',
    lesson: 'telling-probe',
  },
} satisfies Record<string, BadHabit>;
