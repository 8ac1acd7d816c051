import { DIRECTION_KEYS } from '../../core/presentation';
import type { ManualSection } from '../../core/presentation';
import { loadRecording } from '../../store/recording-file';
import { savedGamePath } from '../../store/saved-games';
import { TABLE_LENGTH } from '../../store/score-table';
import type { ScoreEntry, ScoreTable } from '../../store/score-table';
import { describeTable, readScores } from '../../store/scores';
import type { App } from '../app';
import { listBindings } from '../keys';
import { clamp, splitDown } from '../rect';
import type { Rect } from '../rect';
import type { Binding, Screen } from '../screen';
import type { Stage } from '../stage';
import { drawTable, localTime } from '../widgets/table';
import { Preview } from './preview';
import { ReplayScreen } from './replay';

const ENTRY_COLUMNS = [
  { heading: '', width: 1 },
  { heading: 'name', width: 0 },
  { heading: 'points', width: 6, right: true },
  { heading: 'moves', width: 5, right: true },
  { heading: 'seconds', width: 7, right: true },
  { heading: 'when', width: 11 },
];
const TABLE_COLUMNS = [
  { heading: 'game', width: 19 },
  { heading: 'rules', width: 0 },
];

const ABOUT = [
  'Each game has a table for each set of rule options: the five best wins by points, and the five fastest by time played. For Sugar, the time is the time to the find.',
  "Only games typed at a terminal, without hints, count as fastest. A game is unranked if it used Cheat, Win or the coach's advice, or if the board could be known: a given seed, fixed positions, or a game taken over from a replay.",
];

export class ScoresScreen implements Screen {
  private readonly tables: ScoreTable[];
  private table = 0;
  /** Through the best, and on through the fastest. */
  private entry = 0;
  private readonly preview = new Preview();

  constructor(private readonly app: App) {
    // The table that was entered last comes first.
    const latest = ({ best, fastest }: ScoreTable) =>
      Math.max(...[...best, ...fastest].map(({ date }) => Date.parse(date)));
    this.tables = readScores(app.folder).toSorted((a, b) => latest(b) - latest(a));
  }

  heading(): [string] {
    return ['Scores'];
  }

  manual(): ManualSection[] {
    return [{ heading: 'Score tables', paragraphs: ABOUT }];
  }

  bindings(): Binding[] {
    if (this.tables.length === 0) return [];
    const quiet = this.tables.length === 1;
    return [
      ...listBindings(
        'choose',
        (rows) => (this.entry = clamp(this.entry + rows, 0, this.entries.length - 1)),
      ),
      {
        keys: [...DIRECTION_KEYS.left, 'shift-tab'],
        label: 'table',
        quiet,
        run: () => this.show(this.table - 1),
      },
      { keys: [...DIRECTION_KEYS.right, 'tab'], label: 'table', quiet, run: () => this.show(this.table + 1) },
      { keys: ['enter'], label: 'replay', run: () => this.replay() },
    ];
  }

  draw(stage: Stage, area: Rect): void {
    const table = this.tables[this.table];
    if (!table) {
      const canvas = stage.panel(area, { title: 'Scores', focused: true });
      return canvas.centre(canvas.height >> 1, 'No scores yet. Win a game without a seed to enter.', {
        tone: 'dim',
      });
    }
    const listHeight = TABLE_LENGTH + 3;
    const [tables, best, fastest] = splitDown(this.preview.drawBeside(stage, area, this.path), [
      0,
      listHeight,
      listHeight,
    ]);
    drawTable(
      stage.panel(tables, {
        title: 'Tables',
        aside: { text: `${this.table + 1} of ${this.tables.length}` },
        padding: 0,
      }),
      {
        columns: TABLE_COLUMNS,
        length: this.tables.length,
        selected: this.table,
        rowAt: (index) => ({ cells: Object.values(describeTable(this.tables[index]!)) }),
        onClick: (index) => this.show(index),
      },
    );
    this.drawList(stage, best, 'Five best', table.best, 0);
    this.drawList(stage, fastest, 'Five fastest', table.fastest, table.best.length);
  }

  private get entries(): ScoreEntry[] {
    const { best, fastest } = this.tables[this.table]!;
    return [...best, ...fastest];
  }

  private get path(): string | undefined {
    const entry = this.entries[this.entry];
    return entry && savedGamePath(this.app.folder, entry.id);
  }

  private drawList(stage: Stage, rect: Rect, title: string, list: ScoreEntry[], offset: number): void {
    const selected = list[this.entry - offset] && this.entry - offset;
    const aside = { text: Object.values(describeTable(this.tables[this.table]!)).join(' · ') };
    drawTable(stage.panel(rect, { title, aside, focused: selected !== undefined, padding: 0 }), {
      columns: ENTRY_COLUMNS,
      length: list.length,
      selected,
      rowAt(index) {
        const { name, points, moves, seconds, date } = list[index]!;
        return {
          cells: [
            String(index + 1),
            name,
            String(points),
            String(moves),
            seconds.toFixed(1),
            localTime(date),
          ],
        };
      },
      onClick: (index) => {
        this.entry = offset + index;
        this.replay();
      },
    });
  }

  private show(table: number): void {
    this.table = (table + this.tables.length) % this.tables.length;
    this.entry = 0;
  }

  private replay(): void {
    const { path } = this;
    if (path !== undefined)
      this.app.push(new ReplayScreen(this.app, loadRecording(path).recording, { path }));
  }
}
