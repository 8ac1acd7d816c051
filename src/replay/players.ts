import { meanOf } from '../core/numbers';
import { sumHabits, type ReviewSummary } from './review';

export interface ReviewedFile {
  file: string;
  game: string;
  player: string;
  summary: ReviewSummary;
}

/** One player's games of one kind, since their losses are in one unit. */
export interface PlayerSummary extends Pick<
  ReviewSummary,
  'skill' | 'loss' | 'lossUnit' | 'luck' | 'luckUnit' | 'habits'
> {
  player: string;
  game: string;
  games: number;
}

/** Skill, loss and luck are means over the games. Habits are totals. */
export function sumUp(files: readonly ReviewedFile[]): PlayerSummary[] {
  const groups = new Map<string, ReviewedFile[]>();
  for (const file of files) {
    const key = `${file.game} ${file.player}`;
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(file);
  }
  return [...groups.values()].map((group) => {
    const {
      player,
      game,
      summary: { lossUnit, luckUnit },
    } = group[0]!;
    const average = (key: 'skill' | 'loss' | 'luck') => {
      const values = group.flatMap(({ summary }) => summary[key] ?? []);
      return values.length > 0 ? meanOf(values) : null;
    };
    const habits = sumHabits(group.flatMap(({ summary }) => summary.habits));
    return {
      player,
      game,
      games: group.length,
      skill: average('skill'),
      loss: average('loss')!,
      lossUnit,
      luck: average('luck')!,
      luckUnit,
      habits,
    };
  });
}
