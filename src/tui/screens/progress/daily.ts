import type { ManualSection } from '../../../core/display/narrator';
import { Alarm } from '../../../core/host/clock';
import { clamp } from '../../../core/numbers';
import { playerAndSeed } from '../../../play/live/live-game';
import { DAILY_GAMES, dailySetup, dailyStatus, today, type DailyStatus } from '../../../play/progress/daily';
import { describeStreak, shareLines, streakOf, type Streak } from '../../../play/progress/streak';
import { readProgress } from '../../../store/progress';
import { listBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import { stackPanels, type Rect } from '../../terminal/rect';
import { MARGINS, type Stage } from '../../terminal/stage';
import { besideBoard, drawBoard } from '../../widgets/board';
import { exampleBoard } from '../../widgets/board/example';
import { drawRows, spanRow } from '../../widgets/text/rows';
import { sectionRows } from '../../widgets/text/sections';
import { copyBinding } from '../game/parts';
import { watchDate } from './day-change';

const ABOUT = [
  'Each game has one board a day, the same for everyone. Your first try counts, and can be resumed. Later tries are practice, as is a game with the coach.',
  'Play any one of them to its end, without giving up, to earn the day. The streak lasts until a whole day is missed.',
];

/** Today's three boards, the streak, and the result to share. */
const LIST = { narrowest: 37, widest: 70, rows: 22, isFirst: true };

export class DailyScreen implements Screen {
  private date = '';
  private statuses: DailyStatus[] = [];
  private streak: Streak = { days: 0 };
  private readonly midnight: Alarm;
  private share: string[] = [];
  private selected = 0;
  private readonly examples = DAILY_GAMES.map((game) => exampleBoard(dailySetup(game)));

  constructor(private readonly shell: Shell) {
    this.midnight = new Alarm(shell.clock);
    this.refresh();
    this.selected = Math.max(
      0,
      this.statuses.findIndex(({ isOpen }) => isOpen),
    );
  }

  heading(): [string, string] {
    return [`Daily board · ${this.date}`, describeStreak(this.streak)];
  }

  manual(): ManualSection[] {
    return [{ heading: 'The daily board', paragraphs: ABOUT }];
  }

  bindings(): Binding[] {
    const { isOpen, resumable } = this.statuses[this.selected]!;
    return [
      ...listBindings(
        'choose',
        (rows) => (this.selected = clamp(this.selected + rows, 0, this.statuses.length - 1)),
      ),
      {
        keys: ['enter', 'space'],
        label: resumable ? 'go on' : isOpen ? 'play' : 'practise',
        run: () => this.open(this.selected),
      },
      ...(this.share.length > 0 ? [copyBinding(this.shell, () => this.share)] : []),
    ];
  }

  setActive(isActive: boolean): void {
    if (!isActive) return this.midnight.clear();
    this.refresh();
    watchDate(this.midnight, () => {
      this.refresh();
      this.shell.redraw();
    });
  }

  private refresh(): void {
    const { folder } = this.shell;
    const progress = readProgress(folder);
    this.date = today();
    this.statuses = DAILY_GAMES.map((game) => dailyStatus(folder, progress, game, this.date));
    this.streak = streakOf(folder, progress);
    this.share = shareLines(folder, progress, this.date);
  }

  draw(stage: Stage, area: Rect): void {
    const { statuses, selected, share } = this;
    const view = this.examples[selected]!;
    const { column: left, board: right } = besideBoard(view, area, stage.theme, LIST);
    const [list, below] = stackPanels(left, [2 * statuses.length, 0]);
    const canvas = stage.panel(list, { title: "Today's boards", focused: true });
    statuses.forEach(({ game, text, isOpen }, index) => {
      const isSelected = index === selected;
      canvas.spans(0, 2 * index, [
        {
          text: `${isSelected ? '▸' : ' '} ${game.title}`,
          tone: isSelected ? 'accent' : 'plain',
          bold: true,
        },
      ]);
      canvas.spans(4, 2 * index + 1, [{ text, tone: isOpen ? 'warn' : 'good' }]);
      canvas.onClick({ x: 0, y: 2 * index, width: canvas.width, height: 2 }, () => this.open(index));
    });
    const sections =
      share.length > 0
        ? [{ heading: 'To paste to a friend', paragraphs: share.map((line) => `  ${line}`), isList: true }]
        : [];
    const rows = sectionRows([...sections, ...this.manual()], left.width - MARGINS);
    const about = stage.panel(below, { title: 'About' });
    drawRows(
      about,
      (rows.length <= about.height || share.length === 0 ? rows : sectionRows(sections, about.width)).map(
        spanRow,
      ),
    );
    drawBoard(
      stage,
      right,
      { title: statuses[selected]!.game.title },
      { ...view, caption: [{ text: "An example, not today's.", tone: 'dim' }] },
    );
  }

  private open(index: number): void {
    this.selected = index;
    // What opens must be what is on the screen.
    if (this.date !== today()) {
      this.refresh();
      return this.shell.notify('A new day has begun, and these are its boards.');
    }
    const { player } = playerAndSeed(this.shell.settings);
    this.shell.go({ screen: 'daily game', game: this.statuses[index]!.game, date: this.date, player });
  }
}
