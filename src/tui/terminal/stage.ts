import { widthOf } from '../../core/text/width';
import type { Binding } from './binding';
import { blessed } from './blessed';
import { Canvas, type Style, type Surface, type Target } from './canvas';
import { contains, inset, type Rect } from './rect';
import type { Terminal } from './terminal';
import type { Theme } from './theme';

type Element = blessed.Widgets.BoxElement;

export interface PanelOptions {
  title: string;
  /** At the right of its title. Where it does not fit, it loses its last parts. */
  aside?: string | readonly string[];
  asideStyle?: Style;
  /** In place of the title's usual tone. */
  titleStyle?: Style;
  focused?: boolean;
}

/** The columns that a panel leaves empty at its two sides. */
export const MARGINS = 2;

/** As many of its parts as fit. */
export function asideText(aside: PanelOptions['aside'], width = Infinity): string {
  const parts = [aside ?? []].flat().filter((part) => part !== '');
  while (parts.length > 0 && widthOf(parts.join(' · ')) > width) parts.pop();
  return parts.join(' · ');
}

/**
 * Where one frame is drawn. The blessed widgets last from frame to frame and are placed anew in each,
 * so a resize needs no handling and no widget outlives its screen with its handlers still live.
 */
export class Stage {
  private readonly widgets = new Map<string, Element>();
  private surface: Surface;

  constructor(
    private readonly terminal: Terminal,
    theme: Theme,
  ) {
    this.surface = { cells: [], theme, targets: [], offered: [] };
  }

  get theme(): Theme {
    return this.surface.theme;
  }

  get offered(): readonly Binding[] {
    return this.surface.offered;
  }

  begin(theme: Theme): void {
    this.surface = { cells: this.terminal.screen.lines, theme, targets: [], offered: [] };
  }

  canvas(rect: Rect): Canvas {
    return new Canvas(this.surface, rect);
  }

  /** A title on a thin rule. Returns the room beneath it. */
  panel(rect: Rect, options: PanelOptions): Canvas {
    const { x, y, width, height } = inset(rect, MARGINS / 2, 0);
    this.title({ x, y, width, height: Math.min(1, height) }, options);
    return this.canvas({ x, y: y + 1, width, height: Math.max(0, height - 1) });
  }

  title(rect: Rect, { title, aside, asideStyle, titleStyle, focused }: PanelOptions): void {
    const row = this.canvas(rect);
    const end = row.spans(0, 0, [
      { text: title, tone: focused ? 'accent' : 'plain', bold: true, ...titleStyle },
    ]);
    const text = asideText(aside, row.width - end - 1);
    const asideAt = row.width - widthOf(text);
    row.text(end + 1, 0, '─'.repeat(Math.max(0, asideAt - end - (text === '' ? 1 : 2))), { tone: 'rule' });
    row.text(asideAt, 0, text, { tone: 'dim', ...asideStyle });
  }

  /** A bordered box over whatever is there. Returns its inside. */
  dialog(rect: Rect, title: string): Canvas {
    const box = this.place('dialog', rect, (screen) => blessed.box({ screen, border: 'line' }));
    box.style = { border: { fg: this.theme.tones.accent } };
    box.render();
    this.canvas(inset(rect, 2, 0)).spans(0, 0, [{ text: ` ${title} `, tone: 'accent', bold: true }]);
    return this.canvas(inset(rect, 3, 1));
  }

  /** The lasting widget of this name, moved to `rect`. The caller fills and renders it. */
  place<E extends Element>(name: string, rect: Rect, create: (screen: blessed.Widgets.Screen) => E): E {
    const { screen } = this.terminal;
    const widget = (this.widgets.get(name) as E | undefined) ?? create(screen);
    Object.assign(widget.position, { left: rect.x, top: rect.y, width: rect.width, height: rect.height });
    if (!this.widgets.has(name)) screen.append(widget);
    this.widgets.set(name, widget);
    return widget;
  }

  /** Nothing drawn so far can be clicked or scrolled: a dialog is about to cover it. */
  clearTargets(): void {
    this.surface.targets.length = this.surface.offered.length = 0;
  }

  click(x: number, y: number): void {
    const target: Target | undefined = this.surface.targets.findLast(({ rect }) => contains(rect, x, y));
    target?.onClick(x - target.rect.x, y - target.rect.y);
  }
}
