import { widthOf } from '../../../core/text/width';
import { blessed } from '../../terminal/blessed';
import type { Canvas } from '../../terminal/canvas';
import type { Stage } from '../../terminal/stage';
import { rowPitch, selectedStyle } from '../../widgets/text/table';
import type { MenuItem } from './items';

export function drawMenu(
  stage: Stage,
  canvas: Canvas,
  items: readonly MenuItem[],
  selected: number,
  onClick: (index: number) => void,
): void {
  const { theme } = stage;
  const pitch = rowPitch(canvas, items.length);
  const list = stage.place('menu', canvas.rect, (screen) => blessed.list({ screen, tags: false }));
  const { background = -1, inverse } = selectedStyle(theme);
  list.style = {
    item: { fg: -1 },
    selected: { fg: theme.tones.accent, bg: background, bold: true, inverse },
  };
  const rows = items.flatMap(({ label }, index) =>
    [`${index === selected ? '▸' : ' '} ${label}`, '', ''].slice(0, pitch),
  );
  // Setting the items costs as much as the rest of a frame.
  if (rows.length !== list.children.length || rows.some((row, index) => list.getItem(index)?.content !== row))
    list.setItems(rows);
  list.select(pitch * selected);
  list.render();

  items.forEach(({ label, note }, index) => {
    const y = pitch * index - list.childBase;
    const isSelected = index === selected;
    const text = note ?? (isSelected && !theme.isTouch ? 'enter' : '');
    const at = canvas.width - widthOf(text) - 1;
    if (at > label.length + 2)
      canvas.text(at, y, text, {
        ...(isSelected && selectedStyle(theme)),
        tone: note ? 'warn' : 'accent',
        bold: false,
      });
    canvas.onClick(
      { x: 0, y: Math.max(0, y - (pitch === 3 ? 1 : 0)), width: canvas.width, height: y < 0 ? 0 : pitch },
      () => onClick(index),
    );
  });
}
