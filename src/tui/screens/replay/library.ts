import { clamp } from '../../../core/numbers';
import { clockTime, count, localTime, printable } from '../../../core/text';
import { catchingUp } from '../../../play/progress/backlog';
import {
  deleteSavedGame,
  describeSavedGame,
  listSavedGames,
  savedGamePath,
  summariseGame,
  type GameSummary,
} from '../../../store/saved-games';
import { confirm } from '../../shell/dialogs';
import { listBindings } from '../../shell/keys';
import type { Screen } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Style } from '../../terminal/canvas';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';
import { Poster } from '../../widgets/board/poster';
import { drawTable } from '../../widgets/text/table';
import { Preview } from './preview';

const COLUMNS = [
  { heading: 'started', width: 11 },
  { heading: 'game' },
  { heading: 'player', width: 10, priority: 3 },
  { heading: 'result', width: 11 },
  { heading: 'points', width: 6, right: true, priority: 2 },
  { heading: 'time', width: 5, right: true, priority: 1 },
];

/** The saved games. Only the rows in sight are read, so ten thousand open as fast as ten. */
export class LibraryScreen implements Screen {
  private ids: string[] = [];
  private selected = 0;
  private readonly summaries = new Map<string, ReturnType<typeof summariseGame>>();
  private readonly preview: Preview;
  private poster: Poster | undefined;

  constructor(private readonly shell: Shell) {
    this.preview = new Preview(shell);
  }

  heading(): [string, string] {
    return ['Replays', count(this.ids.length, 'saved game')];
  }

  bindings(): Binding[] {
    const id = this.ids[this.selected];
    if (id === undefined) return [];
    const { shell } = this;
    const path = savedGamePath(shell.folder, id);
    const summary = this.summaryOf(id);
    const isOver = 'outcome' in summary && summary.outcome ? 'That game is over.' : undefined;
    const resume = () => shell.go({ screen: 'resume', path });
    return [
      ...listBindings('choose', (rows) => this.select(this.selected + rows)),
      { keys: ['enter', 'r'], label: 'replay', run: () => this.replay() },
      { keys: ['u'], label: 'resume', unavailable: isOver, run: resume },
      { keys: ['delete', 'backspace'], label: 'delete', run: () => this.delete(path) },
    ];
  }

  /** A game may have been played on, or taken over, since the list was last in front. */
  setActive(isActive: boolean): void {
    if (isActive) this.reload();
    else this.preview.show(undefined);
  }

  resized(): void {
    this.select(this.selected);
  }

  draw(stage: Stage, area: Rect): void {
    const { ids, selected } = this;
    const id = ids[selected];
    const rect = this.preview.drawBeside(stage, area, ids.length + 3);
    const aside = id === undefined ? '' : `${selected + 1} of ${ids.length}`;
    const canvas = stage.panel(rect, { title: 'Saved games', aside, focused: true });
    if (id === undefined) return this.poster?.draw(canvas, 'Every game you play is saved here.');
    drawTable(canvas, {
      columns: COLUMNS,
      length: ids.length,
      selected,
      rowAt: (index) => this.rowOf(ids[index]!),
      onClick: (index) => (index === selected ? this.replay() : this.select(index)),
    });
  }

  private summaryOf(id: string): GameSummary | { problem: string } {
    const summary =
      this.summaries.get(id) ?? summariseGame(this.shell.folder, savedGamePath(this.shell.folder, id));
    this.summaries.set(id, summary);
    return summary;
  }

  private rowOf(id: string): { cells: string[]; style?: Style } {
    const summary = this.summaryOf(id);
    if ('problem' in summary)
      return { cells: [printable(`Cannot be read: ${summary.problem} (${id})`)], style: { tone: 'bad' } };
    const { header, outcome, ms } = summary;
    const rules = printable(describeSavedGame(header));
    const result = outcome
      ? outcome.won && outcome.ending !== 'declared'
        ? 'won'
        : outcome.ending
      : 'unfinished';
    return {
      cells: [
        localTime(header.started),
        rules,
        header.player,
        result,
        String((header.mode ? '' : outcome?.points) ?? ''),
        clockTime(ms),
      ],
      style: { tone: outcome ? 'plain' : 'warn' },
    };
  }

  private select(index: number): void {
    this.selected = clamp(index, 0, this.ids.length - 1);
    const id = this.ids[this.selected];
    this.preview.show(id && savedGamePath(this.shell.folder, id));
  }

  private reload(): void {
    const id = this.ids[this.selected];
    this.ids = listSavedGames(this.shell.folder);
    this.summaries.clear();
    if (this.ids.length === 0) this.poster ??= new Poster();

    this.select(id !== undefined && this.ids.includes(id) ? this.ids.indexOf(id) : this.selected);
  }

  private replay(): void {
    const path = savedGamePath(this.shell.folder, this.ids[this.selected]!);
    this.shell.go({ screen: 'replay', path });
  }

  private delete(path: string): void {
    confirm(this.shell, 'Delete this game for good? Its score and its place in your record stay.', () =>
      // Its result and its grade must be on the record first.
      this.shell.wait(
        'Deleting',
        catchingUp(this.shell.folder, { grades: true, ids: [this.ids[this.selected]!] }),
        () => {
          deleteSavedGame(this.shell.folder, path);
          this.reload();
        },
      ),
    );
  }
}
