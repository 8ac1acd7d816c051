import { widthOf } from '../../core/text/width';
import type { Binding } from './binding';
import { blessed } from './blessed';
import { Canvas, type Style, type Surface, type Target } from './canvas';
import { contains, inset, type Rect } from './rect';
import type { Terminal } from './terminal';
import { truncate } from './text-layout';
import type { Theme } from './theme';

type Element = blessed.Widgets.BoxElement;

export interface PanelOptions {
  title: string;
  /** At the right of the top border. Where it does not fit, it loses its last parts. */
  aside?: string | readonly string[];
  asideStyle?: Style;
  focused?: boolean;
  /** Columns between the border and the contents. */
  padding?: number;
  /** Its top border is the bottom one of the panel above, which was drawn first. */
  isJoined?: boolean;
}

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

  /** A bordered box. Returns its inside. */
  panel(rect: Rect, { title, aside, asideStyle, focused, padding = 1, isJoined }: PanelOptions): Canvas {
    if (rect.width < 4 || rect.height < 2) return this.canvas({ ...rect, width: 0, height: 0 });
    const box = this.place('panel', rect, (screen) => blessed.box({ screen, border: 'line' }));
    box.style = { border: { fg: this.theme.tones[focused ? 'accent' : 'rule'] } };
    box.render();
    if (isJoined) {
      const tone = focused ? 'accent' : 'rule';
      this.canvas(rect).text(0, 0, '├', { tone });
      this.canvas(rect).text(rect.width - 1, 0, '┤', { tone });
    }

    const edge = this.canvas({ ...inset(rect, 1, 0), height: 1 });
    const end = edge.text(0, 0, ` ${truncate(title, edge.width - 2)} `, {
      tone: focused ? 'accent' : 'plain',
      bold: true,
    });
    const text = asideText(aside, edge.width - end - 1);
    if (text !== '')
      edge.text(edge.width - widthOf(text) - 2, 0, ` ${text} `, { tone: 'dim', ...asideStyle });
    return this.canvas(inset(rect, 1 + padding, 1));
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
