import type { ManualSection } from '../../../core/display/narrator';
import { clamp } from '../../../core/numbers';
import { Attempt, MOST_STARS, starsIn } from '../../../play/lessons/attempt';
import { LESSONS } from '../../../play/lessons/catalogue';
import type { ExerciseBoard } from '../../../play/lessons/types';
import { readProgress } from '../../../store/progress';
import { listBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import { stackPanels, type Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { besideBoard, drawBoard } from '../../widgets/board';
import { ABOUT_STARS } from './lesson';
import { drawLessonList } from './lesson-list';

const LIST = { narrowest: 37, widest: 70, rows: 34, isFirst: true };
const IDEA_ROWS = 6;

/** The lessons with their stars. It opens on the first that is not done. */
export class LessonsScreen implements Screen {
  private stars: Map<string, number>;
  private selected = 0;
  private preview!: ExerciseBoard;

  constructor(private readonly shell: Shell) {
    this.stars = new Map();
    this.setActive(true);
  }

  heading(): [string, string] {
    const earned = LESSONS.reduce((sum, { id }) => sum + (this.stars.get(id) ?? 0), 0);
    return ['Learn to search', `${earned} of ${MOST_STARS * LESSONS.length} stars`];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Lessons', paragraphs: [ABOUT_STARS] }];
  }

  bindings(): Binding[] {
    return [
      ...listBindings('choose', (rows) => this.select(this.selected + rows)),
      { keys: ['enter', 'space'], label: 'start', run: () => this.open(this.selected) },
    ];
  }

  setActive(isActive: boolean): void {
    if (!isActive) return;
    this.stars = starsIn(readProgress(this.shell.folder));
    const next = LESSONS.findIndex(({ id }, index) => index >= this.selected && !this.stars.has(id));
    this.select(next < 0 ? this.selected : next);
  }

  draw(stage: Stage, area: Rect): void {
    const { picture, title } = this.preview;
    const view = { picture, mayShrink: true };
    const { column: left, board: right } = besideBoard(view, area, stage.theme, LIST);
    const [list, idea] = stackPanels(
      left,
      stage.theme.isTouch ? [0, IDEA_ROWS] : [Math.min(LESSONS.length, left.height - IDEA_ROWS - 2), 0],
    );
    drawLessonList(
      stage.panel(list, { title: 'Lessons', focused: true }),
      this.stars,
      this.selected,
      (index) => this.open(index),
    );
    stage.panel(idea, { title: 'The idea' }).paragraphs(0, [{ text: LESSONS[this.selected]!.idea }]);
    drawBoard(stage, right, { title }, view);
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, LESSONS.length - 1);
    this.preview = new Attempt(LESSONS[this.selected]!, this.shell.folder).exercise.boards[0]!;
  }

  private open(index: number): void {
    this.select(index);
    this.shell.go({ screen: 'lesson', lesson: LESSONS[index]! });
  }
}
