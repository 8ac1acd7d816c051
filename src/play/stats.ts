import type { Game } from '../core/game';
import { meanOf } from '../core/numbers';
import { findGame, games } from '../games';
import { duel } from '../games/battleship/duel';
import type { ProgressEntry, Result } from '../store/progress';
import { starsIn } from './lessons/attempt';
import { LESSONS } from './lessons/catalogue';
import { duelRecords, resultsIn, skillsIn, type DuelRecord } from './record';
import type { Streak } from './streak';

/** Every figure is over the same games. */
export interface GameStats {
  game: string;
  played: number;
  wins: number;
  /** The mean over the games that have a grade. */
  skill: number | null;
  /** Oldest first. */
  history: { ended: string; skill: number }[];
}

/** The player's record. */
export interface Stats {
  streak: number;
  /** The solo games. */
  games: GameStats[];
  /** Every duel, whether or not it counts against its opponent. Null if another game was asked for. */
  allDuels: GameStats | null;
  duels: DuelRecord[];
  lessons: { lesson: number; id: string; stars: number }[];
  stars: number;
}

/** The rows of its table, each with its title. */
export function rowsOf({ games, allDuels }: Stats): (GameStats & { title: string; isDuels: boolean })[] {
  return games.flatMap((solo) => {
    const { title } = findGame(solo.game);
    const duels =
      allDuels?.game === solo.game ? [{ ...allDuels, title: `${title} duels`, isDuels: true }] : [];
    return [...duels, { ...solo, title: duels.length > 0 ? `${title} alone` : title, isDuels: false }];
  });
}

export function statsOf(progress: readonly ProgressEntry[], streak: Streak, only?: Game): Stats {
  const [results, skills, stars] = [resultsIn(progress), skillsIn(progress), starsIn(progress)];
  const statsFor = ({ name }: Game, mode?: Result['mode']): GameStats => {
    const own = results
      .filter((result) => result.game === name && result.mode === mode)
      .sort((a, b) => Date.parse(a.ended) - Date.parse(b.ended));
    const history = own.flatMap(({ id, ended }) => {
      const skill = skills.get(id);
      return typeof skill === 'number' ? { ended, skill } : [];
    });
    const skill = history.length > 0 ? meanOf(history.map((game) => game.skill)) : null;
    return { game: name, played: own.length, wins: own.filter(({ won }) => won).length, skill, history };
  };
  const hasDuels = !only || only.name === duel.name;
  const lessons = LESSONS.map(({ id }, index) => ({ lesson: index + 1, id, stars: stars.get(id) ?? 0 }));
  return {
    streak: streak.days,
    games: (only ? [only] : games).map((game) => statsFor(game)),
    allDuels: hasDuels ? statsFor(duel, 'duel') : null,
    duels: hasDuels ? duelRecords(progress) : [],
    lessons,
    stars: lessons.reduce((sum, lesson) => sum + lesson.stars, 0),
  };
}
