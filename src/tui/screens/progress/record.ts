import { Efficiency } from '../../../arena/efficiency';
import type { ManualSection } from '../../../core/display/narrator';
import type { Game } from '../../../core/game';
import { menuPreset, menuSetup } from '../../../core/game/setup';
import { clamp, meanOf, mostBy } from '../../../core/numbers';
import { grouped, localTime, percent } from '../../../core/text';
import { cellsIn } from '../../../core/text/columns';
import { findGame, games } from '../../../games';
import { MOST_STARS } from '../../../play/lessons/attempt';
import { LESSONS } from '../../../play/lessons/catalogue';
import { LateGrading } from '../../../play/progress/late-grading';
import { ownMean } from '../../../play/progress/record';
import {
  COUNT_COLUMNS,
  SKILL_COLUMN,
  statsOf,
  type Stats,
  type StatsRow,
} from '../../../play/progress/stats';
import { describeStreak, streakOf } from '../../../play/progress/streak';
import type { ProgressEntry } from '../../../store/progress';
import { listBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import { isTall, splitAcross, splitDown, stackPanels, type Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { drawBars } from '../../widgets/charts/bars';
import { drawColumns } from '../../widgets/charts/columns';
import { meanBars } from '../../widgets/charts/efficiency';
import { drawTable } from '../../widgets/text/table';
import { drawLessonList } from '../learn/lesson-list';

const ABOUT = [
  'Every game that you have finished counts, with or without its replay. Against an opponent, a duel counts only on a preset, without a seed or the coach.',
  "Skill is the coach's grade, so luck does not move it. Your mean cost is over your ranked and daily games on the preset named.",
];
const GAME_COLUMNS = [...COUNT_COLUMNS, SKILL_COLUMN];

/** The player's record. The chosen game has its two charts. */
const CHART_ROWS = 8;

export class RecordScreen implements Screen {
  private stats: Stats;
  private readonly means: Map<string, ReturnType<typeof ownMean>>;
  private readonly grading: LateGrading;
  private selected: number;

  constructor(
    private readonly shell: Shell,
    progress: ProgressEntry[],
  ) {
    const streak = streakOf(shell.folder, progress);
    this.stats = statsOf(progress, streak);
    this.means = new Map(games.map((game) => [game.name, ownMean(progress, menuSetup(game))]));
    this.grading = new LateGrading(
      shell,
      shell.folder,
      progress,
      () => (this.stats = statsOf(progress, streak)),
    );
    const { rows } = this.stats;
    this.selected = rows.indexOf(mostBy(rows, ({ played }) => played));
  }

  heading(): [string, string] {
    return ['Your record', describeStreak(this.stats.streak)];
  }

  close(): void {
    this.grading.close();
  }

  manual(): ManualSection[] {
    return [{ heading: 'Your record', paragraphs: ABOUT }];
  }

  bindings(): Binding[] {
    return [
      ...listBindings(
        'game',
        (rows) => (this.selected = clamp(this.selected + rows, 0, this.stats.rows.length - 1)),
      ),
      { keys: ['enter', 'tab'], label: 'high scores', run: () => this.shell.go({ screen: 'scores' }) },
    ];
  }

  draw(stage: Stage, area: Rect): void {
    const { stats, selected } = this;
    const { rows } = stats;
    const [top, bottom] = splitDown(area, [0, isTall(area) ? 2 * CHART_ROWS : 0]);
    const [left, right] = isTall(area)
      ? splitDown(top, [0, CHART_ROWS])
      : splitAcross(top, [Math.max(46, top.width >> 1), 0]);
    const [table, others] = stackPanels(left, [rows.length + 1, 0]);
    const aside = this.grading.left > 0 ? `${grouped(this.grading.left)} to grade` : '';
    drawTable(stage.panel(table, { title: 'Games', aside, focused: true }), {
      columns: GAME_COLUMNS,
      length: rows.length,
      selected,
      rowAt: (index) => ({ cells: cellsIn(GAME_COLUMNS, rows[index]!) }),
      onClick: (index) => (this.selected = index),
    });
    const opponents = stats.opponents.map(
      ({ opponent, wins, losses }) => `${opponent} ${grouped(wins)}-${grouped(losses)}`,
    );
    const canvas = stage.panel(others, { title: 'Duels and lessons' });
    const used = canvas.paragraphs(0, [
      { text: opponents.length > 0 ? `Wins-losses: ${opponents.join(', ')}` : 'No duel has counted yet.' },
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
    const row = rows[selected]!;
    if (row.mode) this.drawWins(stage, right);
    else this.drawCosts(stage, right, findGame(row.game));
    this.drawSkill(stage, bottom, row);
  }

  private drawWins(stage: Stage, rect: Rect): void {
    const bars = this.stats.opponents.map(({ opponent, wins, losses }) => ({
      label: opponent,
      value: wins / (wins + losses),
      text: percent(wins / (wins + losses)),
      style: { colour: stage.theme.player },
    }));
    const canvas = stage.panel(rect, { title: 'Duels won', aside: 'higher is better' });
    if (bars.length === 0) canvas.centre(canvas.height >> 1, 'No duel has counted yet.', { tone: 'dim' });
    drawBars(stage, canvas, bars, 1);
  }

  private drawCosts(stage: Stage, rect: Rect, game: Game): void {
    const canvas = stage.panel(rect, {
      title: 'Mean cost',
      aside: ['lower is better', menuPreset(game)],
    });
    drawBars(
      stage,
      canvas,
      meanBars(Efficiency.ofPreset(menuSetup(game)) ?? [], this.means.get(game.name), stage.theme),
    );
  }

  private drawSkill(stage: Stage, rect: Rect, { title, history }: StatsRow): void {
    const canvas = stage.panel(rect, {
      title: `Your skill at ${title}, game by game`,
      aside: 'higher is better',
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
