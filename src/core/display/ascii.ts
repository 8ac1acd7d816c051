const STAND_INS: Record<string, string> = {
  '.': '·░▁▂',
  ':': '▒',
  '%': '▓',
  '#': '█■▅▆▇▉▊▋▌',
  '=': '━▃▄',
  '-': '─–—',
  '|': '│┃▍▎▏',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯↕',
  o: '○',
  '*': '•●★♪',
  A: '▲',
  D: '◆',
  x: '×',
  '<': '←‹◂',
  '>': '→›▸',
  '^': '↑',
  v: '↓▼',
  '/': '↗↙',
  '\\': '↖↘',
  '~': '…±',
  "'": '▀',
};

const TABLE = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, glyphs]) => [...glyphs].map((glyph) => [glyph, ascii] as const)),
);

/** One ASCII character for one glyph: a look-alike, the letter without its accent, or a question mark. */
export function asciiGlyph(glyph: string): string {
  if (glyph.length === 1 && glyph <= '~') return glyph;
  if (glyph >= '\u2800' && glyph <= '\u28ff') return glyph === '\u2800' ? ' ' : '*';
  const base = glyph.normalize('NFD').charAt(0);
  return TABLE.get(glyph) ?? (base <= '~' ? base : '?');
}
