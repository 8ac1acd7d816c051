import { sumOf } from '../../core/numbers';
import type { Binding } from '../terminal/binding';
import type { Canvas } from '../terminal/canvas';
import { splitAcross } from '../terminal/rect';
import { flow } from '../terminal/text-layout';
import { groupByLabel, keyName } from './keys';

/** About 44 pixels at the smallest font. */
export const BUTTON_ROWS = 3;
/** Around a label, and between two buttons. */
const PADDING = 3;
/** Help and the way back come last in the list, and are the last to lose their room. */
const BUTTONS_KEPT = 2;

/** In place of the footer on a touch screen: a button for each action. Steering has none, since a cell can be tapped. */
export function drawTouchBar(canvas: Canvas, bindings: readonly Binding[]): void {
  const usable = bindings.filter(
    ({ quiet, button, unavailable }) => (button || !quiet) && unavailable === undefined,
  );
  const buttons = groupByLabel(usable)
    .filter(({ length }) => length <= 2)
    .flatMap((group) =>
      group.map(({ keys, label, run }) => ({
        text: group.length > 1 ? `${keyName(keys[0]!)} ${label}` : label,
        run,
      })),
    );
  const widthOf = ({ text }: { text: string }) => text.length + PADDING;
  const bands = () => flow(buttons, widthOf, canvas.width, 0);
  while (bands().length * BUTTON_ROWS > canvas.height) buttons.splice(-BUTTONS_KEPT - 1, 1);

  const raised = canvas.theme.surfaces?.raised;
  bands().forEach((band, index, { length }) => {
    const spare = canvas.width - sumOf(band.map(widthOf));
    const y = canvas.rect.y + canvas.height - (length - index) * BUTTON_ROWS;
    const widths = band.map((button, place) => widthOf(button) + Math.floor((spare + place) / band.length));
    splitAcross({ ...canvas.rect, y, height: BUTTON_ROWS }, widths).forEach((rect, place) => {
      const { text, run } = band[place]!;
      const button = canvas.at({ ...rect, width: rect.width - 1 });
      button.text(0, 0, '▄'.repeat(button.width), { colour: raised });
      button.text(0, 1, ' '.repeat(button.width), { background: raised });
      button.text(0, 2, '▀'.repeat(button.width), { colour: raised });
      button.centre(1, text, { bold: true, background: raised });
      canvas.at(rect).onClick({ ...rect, x: 0, y: 0 }, run);
    });
  });
}
