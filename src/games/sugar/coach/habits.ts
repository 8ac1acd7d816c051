import type { BadHabit } from '../../../core/game/coach';

export const BAD_HABITS = {
  risks: {
    name: 'stepping into danger',
    label: 'danger',
    advice: 'End each step at least 2 from a predator, and away from poachers and pits.',
    lesson: 'safe-way',
  },
  detours: {
    name: 'taking a long way home',
    label: 'way home',
    advice: 'With Sugar, take the shortest way that keeps clear of predators.',
    lesson: 'safe-way',
  },
  lostScent: {
    name: 'straying from where he most likely is',
    label: 'lost scent',
    advice: 'When it is warm or hot, keep to the middle of the ? cells, even if that means waiting.',
    lesson: 'warmth',
  },
  coldGround: {
    name: 'searching ground that was just cold',
    label: 'cold ground',
    advice: 'When it is cold, head for the widest part that you have been away from.',
    lesson: 'tracking',
  },
  waiting: {
    name: 'standing still',
    label: 'waiting',
    advice: 'He will seldom come to you, and never into camp: go and look.',
    lesson: 'tracking',
  },
  moods: {
    name: "misreading Sugar's mood",
    label: 'his mood',
    advice: 'Feed him if hungry, sing if sleepy, and tickle if playful.',
  },
} satisfies Record<string, BadHabit>;
