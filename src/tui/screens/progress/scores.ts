import { DIRECTION_KEYS } from '../../../core/display/controls';
import type { ManualSection } from '../../../core/display/narrator';
import { clamp } from '../../../core/numbers';
import { localTime } from '../../../core/text';
import { cellsIn } from '../../../core/text/columns';
import { savedGamePath } from '../../../store/saved-games';
import { SCORE_COLUMNS, TABLE_LENGTH, type ScoreEntry, type ScoreTable } from '../../../store/score-table';
import { describeTable, readScores } from '../../../store/scores';
import { listBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import { splitDown, type Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { Poster } from '../../widgets/board/poster';
import { drawTable } from '../../widgets/text/table';
import { Preview } from '../replay/preview';

const ENTRY_COLUMNS = [{ heading: '', width: 1 }, ...SCORE_COLUMNS, { heading: 'when', width: 11 }];
const TABLE_COLUMNS = [{ heading: 'game', width: 19 }, { heading: 'rules' }];

const ABOUT = [
  'Each game has a table for each set of rule options: the five best wins by points, and the five fastest by time played. For Sugar, the time is the time to the find.',
  "Only games typed at a terminal, without hints, count as fastest, and not one whose board was seen in the viewer before its end. A game is unranked if it used Cheat, Win or the coach's advice, or if the board could be known: a given seed, fixed positions, or a game taken over from a replay.",
];

export class ScoresScreen implements Screen {
  private readonly tables: ScoreTable[];
  private table = 0;
  /** Through the best, and on through the fastest. */
  private entry = 0;
  /** Which list the up and down keys move. */
  private focus: 'tables' | 'entries';
  private readonly preview: Preview;
  private readonly poster: Poster | undefined;

  constructor(private readonly shell: Shell) {
    // The table that was entered last comes first.
    const latest = ({ best, fastest }: ScoreTable) =>
      Math.max(...[...best, ...fastest].map(({ date }) => Date.parse(date)));
    this.tables = readScores(shell.folder).toSorted((a, b) => latest(b) - latest(a));
    this.focus = this.tables.length > 1 ? 'tables' : 'entries';
    this.preview = new Preview(shell);
    this.poster = this.tables.length === 0 ? new Poster() : undefined;
  }

  heading(): [string] {
    return ['Scores'];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Score tables', paragraphs: ABOUT }];
  }

  bindings(): Binding[] {
    if (this.tables.length === 0) return [];
    if (this.focus === 'tables') {
      return [
        ...listBindings('table', (rows) => this.show(clamp(this.table + rows, 0, this.tables.length - 1), 0)),
        {
          keys: ['enter', 'tab', ...DIRECTION_KEYS.right],
          label: 'its games',
          run: () => (this.focus = 'entries'),
        },
      ];
    }
    const toTables = {
      keys: [...DIRECTION_KEYS.left, 'tab', 'shift-tab'],
      label: 'tables',
      run: () => (this.focus = 'tables'),
    };
    return [
      ...listBindings('choose', (rows) =>
        this.show(this.table, clamp(this.entry + rows, 0, this.entries.length - 1)),
      ),
      ...(this.tables.length > 1 ? [toTables] : []),
      { keys: ['enter', 'r'], label: 'replay', run: () => this.replay() },
    ];
  }

  setActive(isActive: boolean): void {
    this.preview.show(isActive ? this.path : undefined);
  }

  resized(): void {
    this.preview.show(this.path);
  }

  draw(stage: Stage, area: Rect): void {
    const table = this.tables[this.table];
    if (!table) {
      const canvas = stage.panel(area, { title: 'Scores', focused: true });
      return this.poster!.draw(canvas, 'No scores yet. Win a game without a seed to enter.');
    }
    const listHeight = TABLE_LENGTH + 3;
    const [tables, best, fastest] = splitDown(
      this.preview.drawBeside(stage, area, this.tables.length + 3 + 2 * listHeight),
      [0, listHeight, listHeight],
    );
    drawTable(
      stage.panel(tables, {
        title: 'Tables',
        focused: this.focus === 'tables',
        aside: `${this.table + 1} of ${this.tables.length}`,
      }),
      {
        columns: TABLE_COLUMNS,
        length: this.tables.length,
        selected: this.table,
        rowAt: (index) => ({ cells: Object.values(describeTable(this.tables[index]!)) }),
        onClick: (index) => this.show(index, 0),
      },
    );
    this.drawList(stage, best, 'Five best', table.best, 0);
    this.drawList(stage, fastest, 'Five fastest', table.fastest, table.best.length);
  }

  private get entries(): ScoreEntry[] {
    const { best = [], fastest = [] } = this.tables[this.table] ?? {};
    return [...best, ...fastest];
  }

  private get path(): string | undefined {
    const entry = this.entries[this.entry];
    return entry && savedGamePath(this.shell.folder, entry.id);
  }

  private drawList(stage: Stage, rect: Rect, title: string, list: ScoreEntry[], offset: number): void {
    const selected = this.focus === 'entries' && list[this.entry - offset] ? this.entry - offset : undefined;
    const aside = Object.values(describeTable(this.tables[this.table]!));
    drawTable(stage.panel(rect, { title, aside, focused: selected !== undefined }), {
      columns: ENTRY_COLUMNS,
      length: list.length,
      selected,
      rowAt: (index) => ({
        cells: [String(index + 1), ...cellsIn(SCORE_COLUMNS, list[index]!), localTime(list[index]!.date)],
      }),
      onClick: (index) => {
        this.focus = 'entries';
        this.show(this.table, offset + index);
        this.replay();
      },
    });
  }

  private show(table: number, entry: number): void {
    [this.table, this.entry] = [table, entry];
    this.preview.show(this.path);
  }

  private replay(): void {
    const { path } = this;
    if (path !== undefined) this.shell.go({ screen: 'replay', path });
  }
}
