import { drawings, type Sprite } from './art';
import type { Colour } from './palette';

/** Only the letters that the titles and the podium need. */
const LETTERS = 'ADEGIKRSU123=';
const SHAPES = drawings`
  .##.  ###.  ###  .###  #  #..#  ###.  .###  #..#  .#.  ###  ###  ...
  #..#  #..#  #..  #...  #  #.#.  #..#  #...  #..#  ##.  ..#  ..#  ###
  ####  #..#  ##.  #.##  #  ##..  ###.  .##.  #..#  .#.  ###  .##  ...
  #..#  #..#  #..  #..#  #  #.#.  #.#.  ...#  #..#  .#.  #..  ..#  ###
  #..#  ###.  ###  .###  #  #..#  #..#  ###.  .##.  ###  ###  ###  ...
`;

/** A word five pixels high, with a colour for each row. */
export function lettering(word: string, colours: readonly Colour[]): Sprite {
  const rowOf = (y: number) =>
    [...word].map((letter) => SHAPES[LETTERS.indexOf(letter)]![y]!.replaceAll('#', String(y))).join('.');
  return { palette: Object.fromEntries(colours.entries()), drawings: [colours.map((_, y) => rowOf(y))] };
}
