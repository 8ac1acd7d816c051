import { UserError } from '../../core/errors';
import type { ManualSection } from '../../core/presentation';
import { sectionRows } from '../shell/reader';
import type { Screen } from '../shell/screen';
import type { Binding } from '../terminal/binding';
import type { Canvas } from '../terminal/canvas';
import type { Input } from '../terminal/input';
import { clamp, splitAcross, splitDown, windowStart } from '../terminal/rect';
import type { Rect } from '../terminal/rect';
import type { Stage } from '../terminal/stage';
import { TextField } from '../widgets/text-field';

export interface Field {
  key: string;
  label: string;
  help: string;
  /** Stepped through with the left and right keys. */
  choices?: readonly string[];
  /** `number` steps by one, and `none` takes no typing at all. */
  typing: 'none' | 'number' | 'value' | 'text';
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
  submit(): void;
}

const HELP_ROWS = 3;

export class FormScreen implements Screen {
  private selected = 0;
  private readonly editor = new TextField();
  private about: ManualSection[] = [];
  private problem: string | undefined;

  constructor(private readonly form: Form) {
    this.select(form.firstField ?? 0);
    this.check();
  }

  get isTyping(): boolean {
    return this.field.typing === 'text';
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
        keys: ['up', 'shift-tab', 'k', 'w'],
        wheel: 'up',
        label: 'field',
        run: () => this.select(this.selected - 1),
      },
      {
        keys: ['down', 'tab', 'j', 's'],
        wheel: 'down',
        label: 'field',
        run: () => this.select(this.selected + 1),
      },
      { keys: ['left', 'h', 'a'], label: 'change', unavailable: fixed, run: () => this.step(-1) },
      { keys: ['right', 'l', 'd', 'space'], label: 'change', unavailable: fixed, run: () => this.step(1) },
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
    const [left, right] = splitAcross(area, [clamp(Math.round(area.width * 0.42), 38, 60), 0]);
    const canvas = stage.panel(left, { title: 'Set up', focused: true });
    const fields = this.form.fields();
    const spacing = canvas.height >= 2 * fields.length + HELP_ROWS + 3 ? 2 : 1;
    const listRows = Math.min(spacing * fields.length, canvas.height - HELP_ROWS - 3);
    const [list, , button, , help] = splitDown(canvas.rect, [listRows, 1, 1, 1, 0]);

    const shown = listRows / spacing;
    const first = windowStart(this.selected, shown, fields.length);
    const valueAt = Math.max(...fields.map(({ label }) => label.length)) + 3;
    fields.slice(first, first + shown).forEach((field, row) => {
      this.drawField(canvas.at(list), field, first + row, valueAt, row * spacing + spacing - 1);
    });

    const label = `  ${this.form.action}  `;
    canvas.at(button).text(valueAt, 0, label, { tone: 'good', inverse: true, bold: true });
    canvas.at(button).onClick({ x: valueAt, y: 0, width: label.length, height: 1 }, () => this.form.submit());
    const advice =
      this.problem === undefined
        ? ({ text: this.field.help, tone: 'dim' } as const)
        : ({ text: this.problem, tone: 'bad' } as const);
    canvas.at(help).paragraphs(0, [advice]);

    const waiting = [{ heading: 'Not ready yet', paragraphs: [this.problem ?? ''] }];
    const rows = sectionRows(this.about.length > 0 ? this.about : waiting, right.width - 4);
    const reading = stage.panel(right, {
      title: 'About',
      aside: { text: rows.length > right.height - 2 ? 'f1 for the rest' : '' },
    });
    rows.forEach((row, y) => reading.spans(0, y, row));
  }

  private get field(): Field {
    return this.form.fields()[this.selected]!;
  }

  private drawField(canvas: Canvas, field: Field, index: number, valueAt: number, y: number): void {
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
    canvas.onClick({ x: 0, y, width: canvas.width, height: 1 }, (x) => {
      this.select(index);
      if (x >= valueAt && (hasArrows || field.typing === 'none'))
        this.step(hasArrows && x <= valueAt + 1 ? -1 : 1);
    });
  }

  private select(index: number): void {
    const { length } = this.form.fields();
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
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.problem = error.message;
    }
  }
}
