import { WebglAddon } from '@xterm/addon-webgl';
import type { Terminal } from '@xterm/xterm';

/** What each block covers of its cell: its height, and whether it hangs from the top (0) or stands on the bottom (100). */
const BLOCKS: Record<string, [height: number, top: number]> = {
  '█': [100, 0],
  '▆': [75, 100],
  '▀': [50, 0],
  '▄': [50, 100],
};

/** Paints each block as a background too, which fills its cell whatever the font does. */
function fillBlocks(span: HTMLElement): void {
  const glyphs = [...span.textContent];
  const layers = glyphs.flatMap((glyph, index) => {
    const [height, top] = BLOCKS[glyph] ?? [];
    const left = (100 * index) / Math.max(1, glyphs.length - 1);
    return height
      ? [{ position: `${left}% ${top}%`, size: `calc(${100 / glyphs.length}% + 1px) ${height}%` }]
      : [];
  });
  if (layers.length === 0) return;
  Object.assign(span.style, {
    backgroundImage: layers.map(() => 'linear-gradient(currentColor, currentColor)').join(),
    backgroundPosition: layers.map(({ position }) => position).join(),
    backgroundSize: layers.map(({ size }) => size).join(),
    backgroundRepeat: 'no-repeat',
  });
}

/** A font's blocks leave hairlines between cells. The WebGL renderer draws its own, and without it they are filled in. */
export function drawSolidBlocks(terminal: Terminal, onCellsResized: () => void): void {
  const fillAll = () =>
    terminal.element!.querySelectorAll<HTMLElement>('.xterm-rows span').forEach(fillBlocks);
  new MutationObserver(fillAll).observe(terminal.element!, { childList: true, subtree: true });
  // Where WebGL is only emulated, it is several times slower than plain text.
  if (!document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true })) return;
  try {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => {
      webgl.dispose();
      // The two renderers round a cell's width differently.
      onCellsResized();
    });
    terminal.loadAddon(webgl);
  } catch {
    // It is not as usable as it seemed, so the blocks are filled in.
  }
}
