import { drawings } from '../../core/display/art';
import { asciiGlyph } from '../../core/display/ascii';
import { glyphsOf } from '../../core/text/width';

export const FONT_HEIGHT = 5;

const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:+-_'!*·/\\←→↑↓?";
const SHAPES = [
  drawings`
    .##.  ###.  .###  ###.  ####  ####  .###  #..#  ###  ...#  #..#  #...  #...#  #..#  .##.  ###.
    #..#  #..#  #...  #..#  #...  #...  #...  #..#  .#.  ...#  #.#.  #...  ##.##  ##.#  #..#  #..#
    ####  ###.  #...  #..#  ###.  ###.  #.##  ####  .#.  ...#  ##..  #...  #.#.#  #.##  #..#  ###.
    #..#  #..#  #...  #..#  #...  #...  #..#  #..#  .#.  #..#  #.#.  #...  #...#  #..#  #..#  #...
    #..#  ###.  .###  ###.  ####  #...  .###  #..#  ###  .##.  #..#  ####  #...#  #..#  .##.  #...
  `,
  drawings`
    .##.  ###.  .###  #####  #..#  #...#  #...#  #...#  #...#  ####  ###  .#.  ###  ###  #.#  ###
    #..#  #..#  #...  ..#..  #..#  #...#  #...#  .#.#.  .#.#.  ...#  #.#  ##.  ..#  ..#  #.#  #..
    #..#  ###.  .##.  ..#..  #..#  #...#  #.#.#  ..#..  ..#..  .##.  #.#  .#.  ###  .##  ###  ###
    #.#.  #.#.  ...#  ..#..  #..#  .#.#.  ##.##  .#.#.  ..#..  #...  #.#  .#.  #..  ..#  ..#  ..#
    .#.#  #..#  ###.  ..#..  .##.  ..#..  #...#  #...#  ..#..  ####  ###  ###  ###  ###  ..#  ###
  `,
  drawings`
    ###  ####  ###  ###  ..  .  ..  .  ...  ...  ...  #  #  ...  ...  ..#  #..
    #..  ...#  #.#  #.#  ..  .  ..  #  .#.  ...  ...  #  #  ###  .#.  ..#  #..
    ###  ..#.  ###  ###  ..  .  ..  .  ###  ###  ...  .  #  ###  ...  .#.  .#.
    #.#  .#..  #.#  ..#  ..  .  .#  #  .#.  ...  ...  .  .  ###  ...  #..  ..#
    ###  .#..  ###  ###  ..  #  #.  .  ...  ...  ###  .  #  ...  ...  #..  ..#
  `,
  drawings`
    ..#..  ..#..  ..#..  ..#..  ###
    .#...  ...#.  .###.  ..#..  ..#
    #####  #####  #.#.#  #.#.#  .##
    .#...  ...#.  ..#..  .###.  ...
    ..#..  ..#..  ..#..  ..#..  .#.
  `,
].flat();

function shapeOf(glyph: string): string[] {
  const character = CHARACTERS.includes(glyph) ? glyph : asciiGlyph(glyph).toUpperCase();
  return SHAPES[CHARACTERS.indexOf(character)] ?? SHAPES.at(-1)!;
}

/** Rows of pixels, in capitals without accents. Any other character is a question mark. */
export function typeset(text: string): string[] {
  const shapes = glyphsOf(text).map(shapeOf);
  return Array.from({ length: FONT_HEIGHT }, (_, y) => shapes.map((shape) => shape[y]).join('.'));
}

/** Whether every character of a text has a shape of its own. */
export const canTypeset = (text: string): boolean =>
  glyphsOf(text).every((glyph) => glyph === '?' || shapeOf(glyph) !== SHAPES.at(-1));
