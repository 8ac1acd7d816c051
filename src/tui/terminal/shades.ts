import { FIRST_SHADE, SHADES } from '../../core/display/palette';

// blessed writes any colour up to 510 as an index, so ours are put right on their way to the terminal.

// eslint-disable-next-line no-control-regex
const COLOUR_CHANGE = /\x1b\[[\d;]+m/g;
const INDEXED = /([34]8);5;(\d+)/g;

/** Rewrites the palette's colours in blessed's output, as true colours or as their fallbacks. */
export function shadeTranslator(hasTrueColour: boolean): (output: string) => string {
  const translated = new Map<string, string>();
  const translate = (sequence: string) =>
    sequence.replace(INDEXED, (own, layer: string, index: string) => {
      const shade = SHADES[Number(index) - FIRST_SHADE];
      if (!shade) return own;
      return hasTrueColour ? `${layer};2;${shade.rgb.join(';')}` : `${layer};5;${shade.fallback}`;
    });
  return (output) =>
    output.replace(
      COLOUR_CHANGE,
      (sequence) => translated.get(sequence) ?? translated.set(sequence, translate(sequence)).get(sequence)!,
    );
}
