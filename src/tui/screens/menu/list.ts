import { blessed } from '../../terminal/blessed';
import type { Rect } from '../../terminal/rect';
import type { Stage } from '../../terminal/stage';

export interface MenuView {
  items: readonly string[];
  selected: number;

  onClick: (index: number) => void;
}

export function drawMenu(stage: Stage, rect: Rect, { items, selected, onClick }: MenuView): void {
  const canvas = stage.panel(rect, { title: 'Menu', focused: true, padding: 0 });
  const list = stage.place('menu', canvas.rect, (screen) => blessed.list({ screen, tags: false }));
  const { tones } = stage.theme;
  list.style = {
    item: { fg: -1 },
    selected: { fg: tones.accent, bold: true, inverse: true },
  };
  const rows = items.map((item, index) => `${index === selected ? '▸' : ' '} ${item}`);
  // Setting the items costs as much as the rest of a frame.
  if (rows.some((row, index) => list.getItem(index)?.content !== row)) list.setItems(rows);
  list.select(selected);
  list.render();
  canvas.onClick(
    { x: 0, y: 0, width: canvas.width, height: Math.min(items.length, canvas.height) },
    (_, row) => onClick(row + list.childBase),
  );
}
