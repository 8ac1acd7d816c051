import type { Game } from '../../core/game';
import { meanOf } from '../../core/numbers';
import { grouped, percent } from '../../core/text';
import type { TextColumn } from '../../core/text/columns';
import { games, modes } from '../../games';
import type { ProgressEntry } from '../../store/progress';
import { starsIn } from '../lessons/attempt';
import { LESSONS } from '../lessons/catalogue';
import { opponentRecords, resultsIn, skillsIn, type OpponentRecord } from './record';
import type { Streak } from './streak';

/** Every figure is over the same games. */
export interface StatsRow {
  title: string;
  game: string;
  mode?: string;
  played: number;
  wins: number;
  /** The mean over the games that have a grade. */
  skill: number | null;
  /** Oldest first. */
  history: { ended: string; skill: number }[];
}

/** The player's record. */
export interface Stats {
  streak: Streak;
  /** One for each way to play each game. */
  rows: StatsRow[];
  opponents: OpponentRecord[];
  lessons: { lesson: number; id: string; stars: number }[];
  stars: number;
}

export function statsOf(progress: readonly ProgressEntry[], streak: Streak, only?: Game): Stats {
  const [results, skills, stars] = [resultsIn(progress), skillsIn(progress), starsIn(progress)];
  const statsFor = ({ name, mode }: Game, title: string): StatsRow => {
    const own = results
      .filter((result) => result.game === name && result.mode === mode)
      .sort((a, b) => Date.parse(a.ended) - Date.parse(b.ended));
    const history = own.flatMap(({ id, ended }) => {
      const skill = skills.get(id)?.skill;
      return typeof skill === 'number' ? { ended, skill } : [];
    });
    const skill = history.length > 0 ? meanOf(history.map((game) => game.skill)) : null;
    return {
      title,
      game: name,
      mode,
      played: own.length,
      wins: own.filter(({ won }) => won).length,
      skill,
      history,
    };
  };
  const rows = (only ? [only] : games).flatMap((game) => {
    const others = modes
      .filter(({ name, seats }) => name === game.name && seats)
      .map((other) => statsFor(other, `${game.title} ${other.mode}s`));
    return [...others, statsFor(game, others.length > 0 ? `${game.title} alone` : game.title)];
  });
  const lessons = LESSONS.map(({ id }, index) => ({ lesson: index + 1, id, stars: stars.get(id) ?? 0 }));
  return {
    streak,
    rows,
    opponents: rows.some(({ mode }) => mode) ? opponentRecords(progress) : [],
    lessons,
    stars: lessons.reduce((sum, lesson) => sum + lesson.stars, 0),
  };
}

export const COUNT_COLUMNS: readonly TextColumn<StatsRow>[] = [
  { heading: 'game', textOf: ({ title }) => title },
  { heading: 'played', right: true, textOf: ({ played }) => grouped(played) },
  { heading: 'wins', right: true, textOf: ({ wins }) => grouped(wins) },
];

export const SKILL_COLUMN: TextColumn<StatsRow> = {
  heading: 'skill',
  right: true,
  textOf: ({ skill }) => (skill === null ? '-' : percent(skill)),
};
