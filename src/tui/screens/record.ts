import { Efficiency } from '../../arena/efficiency';
import { clamp, meanOf } from '../../core/numbers';
import type { ManualSection } from '../../core/presentation';
import { menuPreset, menuSetup } from '../../core/setup';
import { grouped, localTime, percent } from '../../core/text';
import { games } from '../../games';
import { describeStreak } from '../../play/daily';
import { MOST_STARS } from '../../play/lessons/attempt';
import { LESSONS } from '../../play/lessons/catalogue';
import { ownMean } from '../../play/record';
import { statsOf } from '../../play/stats';
import type { Stats } from '../../play/stats';
import type { ProgressEntry } from '../../store/progress';
import { listBindings } from '../shell/keys';
import type { Screen } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import { splitAcross, splitDown, stackPanels } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import type { Theme } from '../terminal/theme';
import { drawBars } from '../widgets/bars';
import type { Bar } from '../widgets/bars';
import { drawColumns } from '../widgets/columns';
import { meanBars } from '../widgets/efficiency';
import { drawLessonList } from '../widgets/lesson-list';
import { drawTable } from '../widgets/table';

const ABOUT = [
  'Every game that you have finished counts, with or without its replay. Duels are counted apart, and only on presets, without a seed or the coach.',
  "Skill is the coach's grade, so luck does not move it. Your mean cost is over your ranked and daily games on the preset named.",
];
const GAME_COLUMNS = [
  { heading: 'game', width: 0 },
  { heading: 'played', width: 6, right: true },
  { heading: 'wins', width: 4, right: true },
  { heading: 'skill', width: 5, right: true },
];

/** The player's record. The chosen game has its two charts. */
export class RecordScreen implements Screen {
  private readonly stats: Stats;
  private readonly charts: { preset: string; bars: (theme: Theme) => Bar[] }[];
  private selected = 0;

  constructor(
    private readonly shell: Shell,
    progress: readonly ProgressEntry[],
  ) {
    this.stats = statsOf(progress);
    this.charts = games.map((game) => {
      const setup = menuSetup(game);
      const own = ownMean(progress, setup);
      return {
        preset: menuPreset(game),
        bars: (theme) => meanBars(Efficiency.ofPreset(setup) ?? [], own, theme),
      };
    });
  }

  heading(): [string, string] {
    return ['Your record', describeStreak(this.stats.streak).slice(0, -1)];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Your record', paragraphs: ABOUT }];
  }

  bindings(): Binding[] {
    return [
      ...listBindings('game', (rows) => (this.selected = clamp(this.selected + rows, 0, games.length - 1))),
      { keys: ['enter', 'tab'], label: 'high scores', run: () => this.shell.go({ screen: 'scores' }) },
    ];
  }

  draw(stage: Stage, area: Rect): void {
    const { stats, selected } = this;
    const [top, bottom] = splitDown(area, [0, 0]);
    const [left, right] = splitAcross(top, [Math.max(46, top.width >> 1), 0]);
    const [table, others] = stackPanels(left, [games.length + 1, 0]);
    drawTable(stage.panel(table, { title: 'Games', focused: true, padding: 0 }), {
      columns: GAME_COLUMNS,
      length: games.length,
      selected,
      rowAt(index) {
        const { played, wins, skill } = stats.games[index]!;
        return {
          cells: [games[index]!.title, grouped(played), grouped(wins), skill === null ? '-' : percent(skill)],
        };
      },
      onClick: (index) => (this.selected = index),
    });
    const duels = stats.duels.map(({ opponent, wins, losses }) => `${opponent} ${wins}-${losses}`);
    const canvas = stage.panel(others, { title: 'Duels and lessons', isJoined: true });
    const used = canvas.paragraphs(0, [
      { text: duels.length > 0 ? `Wins-losses: ${duels.join(', ')}` : 'No duel has counted yet.' },
      { text: `★ ${stats.stars} of ${MOST_STARS * LESSONS.length} stars`, tone: 'warn', bold: true },
    ]);
    const [, list] = splitDown(canvas.rect, [used, 0]);
    const open = (index: number) => this.shell.go({ screen: 'lesson', lesson: LESSONS[index]! });
    if (list.height >= LESSONS.length)
      drawLessonList(
        canvas.at(list),
        new Map(stats.lessons.map(({ id, stars }) => [id, stars])),
        undefined,
        open,
      );
    const { preset, bars } = this.charts[selected]!;
    drawBars(
      stage,
      stage.panel(right, { title: 'Mean cost', aside: { text: `lower is better · ${preset}` } }),
      bars(stage.theme),
    );
    this.drawSkill(stage, bottom);
  }

  private drawSkill(stage: Stage, rect: Rect): void {
    const { history } = this.stats.games[this.selected]!;
    const canvas = stage.panel(rect, {
      title: `Your skill at ${games[this.selected]!.title}, game by game`,
      aside: { text: 'higher is better' },
    });
    if (history.length === 0)
      return canvas.centre(canvas.height >> 1, 'Finish a game, and the coach will grade it.', {
        tone: 'dim',
      });
    drawColumns(canvas, {
      values: history.map(({ skill }) => skill),
      most: 1,
      topLabel: '100%',
      ends: [localTime(history[0]!.ended), history.length > 1 ? localTime(history.at(-1)!.ended) : ''],
      merge: meanOf,
      styleOf: () => ({ colour: stage.theme.player }),
    });
  }
}
