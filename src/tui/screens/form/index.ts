import type { ManualSection } from '../../../core/display/narrator';
import { UserError } from '../../../core/errors';
import { clamp } from '../../../core/numbers';
import type { Screen } from '../../shell/screen';
import type { Binding } from '../../terminal/binding';
import type { Canvas } from '../../terminal/canvas';
import type { Input } from '../../terminal/input';
import { isTall, splitAcross, splitDown, stackPanels, windowStart, type Rect } from '../../terminal/rect';
import { MARGINS, type Stage } from '../../terminal/stage';
import type { Look } from '../../terminal/theme';
import { besideBoard, drawBoard, type BoardView } from '../../widgets/board';
import { sectionRows } from '../../widgets/text/sections';
import { TextField } from '../../widgets/text/text-field';

export interface Field {
  key: string;
  label: string;
  help: string;
  /** Stepped through with the left and right keys. */
  choices?: readonly string[];
  /** `number` steps by one, and `none` takes no typing at all. */
  typing: 'none' | 'number' | 'value' | 'text';
  /** Shown only once more options are asked for. */
  isExtra?: boolean;
  /** Shown while it is empty. */
  placeholder?: string;
}

export interface Form {
  title: string;
  /** What Enter does. */
  action: string;
  /** Each field's text, which the screen edits in place. */
  values: Record<string, string>;
  fields(): Field[];
  /** The field that is selected at first, if not the top one. */
  firstField?: number;
  changed?(key: string): void;
  /** What to read beside the form. Throws a UserError while the values are not valid. */
  about(): ManualSection[];
  /** A board like those that the values give. Asked only while they are valid. */
  preview?(): BoardView;
  /** How the dashboard would look with these values. */
  look?(): Look;
  submit(): void;
  close?(): void;
}

const HELP_ROWS = 3;
const [NARROWEST, WIDEST] = [35, 76];

export class FormScreen implements Screen {
  private selected = 0;
  private readonly editor = new TextField();
  private about: ManualSection[] = [];
  private problem: string | undefined;
  private preview: BoardView | undefined;
  private showsExtras = false;

  constructor(private readonly form: Form) {
    this.select(form.firstField ?? 0);
    this.check();
  }

  get isTyping(): boolean {
    return this.field.typing === 'text';
  }

  get look(): Look | undefined {
    return this.form.look?.();
  }

  close(): void {
    this.form.close?.();
  }

  heading(): [string] {
    return [this.form.title];
  }

  manual(): ManualSection[] {
    return this.about;
  }

  bindings(): Binding[] {
    const fixed = this.field.choices || this.field.typing === 'number' ? undefined : 'Type a value.';
    return [
      {
        keys: ['up', 'k', 'w'],
        wheel: 'up',
        label: 'field',
        run: () => this.select(this.selected - 1),
      },
      {
        keys: ['down', 'j', 's'],
        wheel: 'down',
        label: 'field',
        run: () => this.select(this.selected + 1),
      },
      { keys: ['left', 'h', 'a'], label: 'change', unavailable: fixed, run: () => this.step(-1) },
      { keys: ['right', 'l', 'd', 'space'], label: 'change', unavailable: fixed, run: () => this.step(1) },
      ...(this.form.fields().some(({ isExtra }) => isExtra)
        ? [
            {
              keys: ['tab'],
              label: this.showsExtras ? 'fewer options' : 'more options',
              run: () => this.toggleExtras(),
            },
          ]
        : []),
      { keys: ['enter'], label: this.form.action.toLowerCase(), run: () => this.form.submit() },
    ];
  }

  intercept(input: Input): boolean {
    const { typing, choices } = this.field;
    const key = input.kind === 'key' ? input.key : '';
    // Letters steer the form, except where they can be part of a value.
    const steers =
      typing === 'number' || choices
        ? /^(left|right|space|[?hjklwasd])$/i
        : typing === 'value'
          ? /^[?jk]$/i
          : /$./;
    if (typing === 'none' || steers.test(key) || !this.editor.edit(input)) return false;
    this.set(this.editor.text);
    return true;
  }

  draw(stage: Stage, area: Rect): void {
    const { fields, preview } = this;
    const rowsNeeded = fields.length + HELP_ROWS + 3;
    const column = {
      narrowest: NARROWEST,
      widest: WIDEST,
      rows: rowsNeeded + 2 * fields.length + 1,
      isFirst: true,
    };
    if (!preview) {
      const [first, second] = isTall(area)
        ? splitDown(area, [column.rows, 0])
        : splitAcross(area, [clamp(Math.round(area.width * 0.42), NARROWEST, WIDEST), 0]);
      this.drawFields(stage.panel(first, { title: 'Set up', focused: true }));
      return this.drawAbout(stage, second);
    }
    const { column: side, board } = besideBoard(preview, area, stage.theme, column);
    drawBoard(stage, board, { title: 'Preview' }, preview);
    const hasAbout = side.height - rowsNeeded >= 8 && !stage.theme.isTouch;
    const [top, below] = hasAbout ? stackPanels(side, [rowsNeeded, 0]) : [side];
    this.drawFields(stage.panel(top, { title: 'Set up', focused: true }));
    if (below) this.drawAbout(stage, below);
  }

  private drawFields(canvas: Canvas): void {
    const { fields } = this;
    const spacing = clamp(
      Math.floor((canvas.height - HELP_ROWS - 3) / fields.length),
      1,
      canvas.theme.isTouch ? 3 : 2,
    );
    const listRows = Math.min(spacing * fields.length, canvas.height - HELP_ROWS - 3);
    const [list, , button, , help] = splitDown(canvas.rect, [listRows, 1, 1, 1, 0]);

    const shown = listRows / spacing;
    const first = windowStart(this.selected, shown, fields.length);
    const valueAt = Math.max(...fields.map(({ label }) => label.length)) + 3;
    fields.slice(first, first + shown).forEach((field, row) => {
      this.drawField(canvas.at(list), field, first + row, valueAt, row * spacing + (spacing >> 1), spacing);
    });

    const label = `  ${this.form.action}  `;
    canvas.at(button).text(valueAt, 0, label, { tone: 'good', inverse: true, bold: true });
    canvas.at(button).onClick({ x: valueAt, y: 0, width: label.length, height: 1 }, () => this.form.submit());
    const advice =
      this.problem === undefined
        ? ({ text: this.field.help, tone: 'dim' } as const)
        : ({ text: this.problem, tone: 'bad' } as const);
    canvas.at(help).paragraphs(0, [advice]);

    if (!this.showsExtras && fields.length < this.form.fields().length) {
      const more = canvas.at(button);
      const at = valueAt + label.length + 1;
      more.onClick(
        { x: at, y: 0, width: more.spans(at, 0, [{ text: '[tab more]', tone: 'dim' }]) - at, height: 1 },
        () => this.toggleExtras(),
      );
    }
  }

  private drawAbout(stage: Stage, rect: Rect): void {
    const waiting = [{ heading: 'Not ready yet', paragraphs: [this.problem ?? ''] }];
    const rows = sectionRows(this.about.length > 0 ? this.about : waiting, rect.width - MARGINS);
    const aside = rows.length > rect.height - 1 ? 'f1 for the rest' : '';
    const canvas = stage.panel(rect, { title: 'About', aside });
    rows.forEach((row, y) => canvas.spans(0, y, row));
  }

  private get fields(): Field[] {
    return this.form.fields().filter(({ isExtra }) => this.showsExtras || !isExtra);
  }

  private toggleExtras(): void {
    const { key } = this.field;
    this.showsExtras = !this.showsExtras;
    this.select(
      Math.max(
        0,
        this.fields.findIndex((field) => field.key === key),
      ),
    );
  }

  private get field(): Field {
    return this.fields[this.selected]!;
  }

  private drawField(
    canvas: Canvas,
    field: Field,
    index: number,
    valueAt: number,
    y: number,
    rows: number,
  ): void {
    const isSelected = index === this.selected;
    const value = this.form.values[field.key] ?? '';
    const hasArrows = isSelected && (field.choices !== undefined || field.typing === 'number');
    canvas.text(
      0,
      y,
      `${isSelected ? '▸' : ' '} ${field.label}`,
      isSelected ? { tone: 'accent', bold: true } : {},
    );
    const box = canvas.at({
      x: canvas.rect.x + valueAt,
      y: canvas.rect.y + y,
      width: canvas.width - valueAt,
      height: 1,
    });
    const inside = box.at({ ...box.rect, x: box.rect.x + 2, width: box.width - 4 });
    if (value === '') inside.spans(isSelected ? 1 : 0, 0, [{ text: field.placeholder ?? '', tone: 'dim' }]);
    if (isSelected && field.typing !== 'none') this.editor.draw(inside, 0, 0);
    else inside.spans(0, 0, [{ text: value, bold: isSelected, inverse: isSelected }]);
    if (hasArrows) {
      box.text(0, 0, '◂', { tone: 'accent' });
      box.text(Math.min(box.width - 1, Math.max(value.length, 1) + 4), 0, '▸', { tone: 'accent' });
    }
    canvas.onClick({ x: 0, y: y - (rows >> 1), width: canvas.width, height: rows }, (x) => {
      this.select(index);
      if (x >= valueAt && (hasArrows || field.typing === 'none'))
        this.step(hasArrows && x <= valueAt + 1 ? -1 : 1);
    });
  }

  private select(index: number): void {
    const { length } = this.fields;
    this.selected = (index + length) % length;
    this.editor.text = this.form.values[this.field.key] ?? '';
    this.editor.isSelected = true;
  }

  private step(direction: 1 | -1): void {
    const { key, choices } = this.field;
    const value = this.form.values[key] ?? '';
    if (choices) this.set(choices.at((Math.max(0, choices.indexOf(value)) + direction) % choices.length)!);
    else this.set(String(Math.max(0, (Number(value) || 0) + direction)));
    this.select(this.selected);
  }

  private set(value: string): void {
    const { key } = this.field;
    if (this.form.values[key] === value) return;
    this.form.values[key] = value;
    this.form.changed?.(key);
    this.check();
  }

  private check(): void {
    try {
      this.about = this.form.about();
      this.preview = this.form.preview?.();
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.problem = error.message;
    }
  }
}
