import type { BadHabit } from '../../../core/game/coach';

export const BAD_HABITS = {
  deadWater: {
    name: 'probing where no ship fits',
    label: 'no room',
    advice: 'Before you probe, check that a ship still afloat could lie there.',
    lesson: 'placements',
  },
  roundWrecks: {
    name: 'probing round sunk ships',
    label: 'by wrecks',
    advice: 'Once a ship has sunk, leave it, and hunt in open water.',
    lesson: 'placements',
  },
  crampedCells: {
    name: 'probing cramped cells',
    label: 'cramped',
    advice: 'Choose cells with open water along both their row and their column.',
    lesson: 'placements',
  },
  edges: {
    name: 'hunting along the edge',
    label: 'the edge',
    advice: 'Fewer placements cross the edge, so hunt further in first.',
    lesson: 'placements',
  },
  crowdedProbes: {
    name: 'probing too near earlier probes',
    label: 'too near',
    advice: 'Leave gaps just too small for the smallest hidden ship.',
    lesson: 'lattices',
  },
  wideGaps: {
    name: 'leaving gaps that a ship fits in',
    label: 'wide gaps',
    advice: 'Space your probes by the length of the smallest hidden ship, and no wider.',
    lesson: 'lattices',
  },
  looseHits: {
    name: 'not closing in on a hit',
    label: 'hits left',
    advice: 'After a hit, probe beside it until that ship is dealt with.',
    lesson: 'closing-in',
  },
  longShots: {
    name: 'following up a hit where it is unlikely',
    label: 'long shots',
    advice: 'Keep next to the hit, and try the side with the most room first.',
    lesson: 'closing-in',
  },
  knownAnswers: {
    name: 'asking what you could already guess',
    label: 'sure hits',
    advice: 'To locate a ship, choose the probe whose answer is nearest to a coin toss.',
    lesson: 'telling-probe',
  },
} satisfies Record<string, BadHabit>;
