import type { Game } from '../core/game';
import { meanOf } from '../core/numbers';
import { games } from '../games';
import { duel } from '../games/battleship/duel';
import type { ProgressEntry } from '../store/progress';
import { streakOf } from './daily';
import { starsIn } from './lessons/attempt';
import { LESSONS } from './lessons/catalogue';
import { duelRecords, resultsIn, skillsIn } from './record';
import type { DuelRecord } from './record';

export interface GameStats {
  game: string;
  played: number;
  wins: number;
  /** The mean over the games that have a grade. */
  skill: number | null;
  /** Of each solo game and duel, oldest first. */
  history: { ended: string; skill: number }[];
}

/** The player's record. Duels are counted apart from the solo games. */
export interface Stats {
  streak: number;
  games: GameStats[];
  duels: DuelRecord[];
  lessons: { lesson: number; id: string; stars: number }[];
  stars: number;
}

export function statsOf(progress: readonly ProgressEntry[], only?: Game): Stats {
  const [results, skills, stars] = [resultsIn(progress), skillsIn(progress), starsIn(progress)];
  const statsFor = ({ name }: Game): GameStats => {
    const own = results
      .filter(({ game }) => game === name)
      .sort((a, b) => Date.parse(a.ended) - Date.parse(b.ended));
    const solo = own.filter(({ mode }) => !mode);
    const history = own.flatMap(({ id, ended }) => {
      const skill = skills.get(id);
      return typeof skill === 'number' ? { ended, skill } : [];
    });
    const skill = history.length > 0 ? meanOf(history.map((game) => game.skill)) : null;
    return { game: name, played: solo.length, wins: solo.filter(({ won }) => won).length, skill, history };
  };
  const lessons = LESSONS.map(({ id }, index) => ({ lesson: index + 1, id, stars: stars.get(id) ?? 0 }));
  return {
    streak: streakOf(progress),
    games: (only ? [only] : games).map(statsFor),
    duels: !only || only.name === duel.name ? duelRecords(progress) : [],
    lessons,
    stars: lessons.reduce((sum, lesson) => sum + lesson.stars, 0),
  };
}
