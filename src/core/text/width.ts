import stringWidth from 'string-width';

/** Up to here, and in the arrows, box drawing and shapes, every character is one column wide. */
const NARROW =
  /^[\u0020-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u21ff\u2500-\u25fc\u2605\u266a\u2800-\u28ff]*$/;

/** Whether each of its characters fills one cell. */
export const isNarrow = (text: string): boolean => NARROW.test(text);

/** In a terminal's columns. */
export function widthOf(text: string): number {
  if (isNarrow(text)) return text.length;
  // The library knows only Latin's marks, and gives a column to each of Thai's or Devanagari's.
  return stringWidth(text.replace(/(?!\p{Variation_Selector})[\p{Mn}\p{Me}]/gu, ''));
}

/** What fills one cell, or two: a character with the marks that sit on it. Joiners and the like are dropped. */
export function glyphsOf(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  const visible = text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Variation_Selector}\p{Emoji_Modifier}]/gu, '');
  return visible.match(/[^\p{Mn}\p{Me}][\p{Mn}\p{Me}]{0,4}/gu) ?? [];
}
