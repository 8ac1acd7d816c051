import type { ManualSection } from '../../../core/display/narrator';
import { clamp } from '../../../core/numbers';
import { count } from '../../../core/text';
import { Attempt, MOST_STARS, starsIn } from '../../../play/lessons/attempt';
import { LESSONS, numberOf } from '../../../play/lessons/catalogue';
import { tableOf } from '../../../play/lessons/table';
import type { Lesson } from '../../../play/lessons/types';
import { readProgress } from '../../../store/progress';
import type { Legend, Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Input } from '../../terminal/input';
import { splitDown, stackPanels, type Rect } from '../../terminal/rect';
import { MARGINS, type Stage } from '../../terminal/stage';
import type { Theme } from '../../terminal/theme';
import { castRows } from '../../widgets/board/legend';
import { buttonRows, drawRows, factRows, spanRow, textRows, type Row } from '../../widgets/text/rows';
import { legendOf } from '../game/parts';
import { ExercisePanel, feedbackLines } from './exercise-panel';
import { drawLessonList, starsSpan } from './lesson-list';

export const ABOUT_STARS =
  'A lesson is judged on your choices, never on luck. Each miss costs a star and shows why, and finishing earns at least one.';

const ROWS_FOR_LIST = 34;
/** Kept for a round and what is said about a move, so that the legend does not come and go. */
const ROUND_ROWS = 10;

export class LessonScreen implements Screen {
  private readonly attempt: Attempt;
  private readonly stars: Map<string, number>;
  private panel: ExercisePanel;
  /** Missing in a race. */
  private pieces: Legend | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly lesson: Lesson,
  ) {
    this.attempt = new Attempt(lesson, shell.folder);
    this.stars = starsIn(readProgress(shell.folder));
    this.panel = this.openRound();
  }

  heading(): [string] {
    return [`Lesson ${numberOf(this.lesson)} of ${LESSONS.length} · ${this.lesson.title}`];
  }

  manual(): ManualSection[] {
    return [{ heading: this.lesson.title, paragraphs: [this.lesson.idea, ABOUT_STARS] }];
  }

  legend(): Legend | undefined {
    return this.pieces;
  }

  bindings(): Binding[] {
    const { shell, attempt, lesson } = this;
    if (!attempt.exercise.isDone) return this.panel.bindings();
    const goOn = (label: string, run: () => void) => ({ keys: ['enter', 'space'], label, button: true, run });
    if (!attempt.isOver) {
      return [
        goOn('next round', () => {
          attempt.nextRound();
          this.panel = this.openRound();
        }),
      ];
    }
    const next = LESSONS[numberOf(lesson)];
    return [
      next
        ? goOn('next lesson', () => shell.replace({ screen: 'lesson', lesson: next }))
        : goOn('watch a race', () => shell.replace({ screen: 'race form' })),
      { keys: ['r'], label: 'again', button: true, run: () => shell.replace({ screen: 'lesson', lesson }) },
    ];
  }

  intercept(input: Input): boolean {
    return this.panel.intercept(input);
  }

  draw(stage: Stage, area: Rect): void {
    const { attempt, lesson } = this;
    const side = this.panel.drawBoards(stage, area);
    const width = side.width - MARGINS;
    const idea = textRows([{ text: (attempt.isOver && lesson.outlook) || lesson.idea }], width);
    const ending = {
      text: `Lesson done: ${count(attempt.stars, 'star')} of ${MOST_STARS}.`,
      tone: 'warn',
      bold: true,
    } as const;
    const rows = [
      ...textRows([attempt.isOver ? ending : { text: attempt.task, bold: true }], width),
      ...factRows(attempt.exercise.facts, width),
      ...textRows(feedbackLines(attempt.feedback, attempt.exercise), width),
      ...buttonRows(this.bindings(), width, stage.theme),
    ];
    // What has just been said matters more than the idea, which the help also has.
    const hasList = side.height >= ROWS_FOR_LIST;
    const [words, list] = splitDown(side, [0, LESSONS.length + 2]);
    const column = hasList ? words : side;
    const legend = this.legendRows(
      stage.theme,
      width,
      column.height - idea.length - Math.max(rows.length, ROUND_ROWS) - 4,
    );
    const ideaRows = clamp(side.height - rows.length - 2, 1, idea.length);
    const [top, below, bottom] =
      legend.length > 0
        ? stackPanels(column, [ideaRows, 0, legend.length])
        : stackPanels(column, [ideaRows, 0]);
    drawRows(stage.panel(top, { title: attempt.isOver && lesson.outlook ? 'What next' : 'The idea' }), idea);
    const stars = starsSpan(attempt.stars);
    const title = `Round ${attempt.round + 1} of ${lesson.rounds.length}`;
    drawRows(stage.panel(below, { title, aside: stars.text, asideStyle: stars }), rows);
    if (bottom) drawRows(stage.panel(bottom, { title: 'Legend' }), legend);
    if (!hasList) return;
    const open = (index: number) => this.shell.replace({ screen: 'lesson', lesson: LESSONS[index]! });
    drawLessonList(stage.panel(list, { title: 'Lessons' }), this.stars, numberOf(lesson) - 1, open);
  }

  /** What is on the board, if it fits in so many rows. A board in letters has its own legend. */
  private legendRows({ hasPixels }: Theme, width: number, rows: number): Row[] {
    const cast = this.pieces?.cast;
    const isTold = this.attempt.exercise.facts.some(({ isInCast }) => isInCast);
    const legend =
      hasPixels && cast
        ? castRows(cast, { width, rows, tileSize: isTold ? 0 : 5 }, isTold ? [] : undefined)
        : [];
    return legend.length <= rows ? legend.map(spanRow) : [];
  }

  private openRound(): ExercisePanel {
    const round = this.lesson.rounds[this.attempt.round]!;
    const table = round.kind === 'race' ? undefined : tableOf(round.position);
    this.pieces =
      table &&
      legendOf(table.setup.game, table.setup.game.present(table.setup.options), { view: table.match.view });
    return new ExercisePanel(this.shell, this.attempt.exercise, (text) => {
      const { kind } = this.attempt.answer(text);
      if (kind === 'miss') this.shell.jukebox.cue('bump');
      else if (this.attempt.isOver) this.shell.jukebox.cue('win');
    });
  }
}
