// A game as an audience sees it from afar, in a lane of a race: no letters, and nothing but the search and its object.
import type { Portrait, Sprite } from './art';
import type { Colour } from './palette';
import type { Picture } from './picture';
import type { Spot } from './spot';

export interface Overview {
  picture: Picture;
  /** The way that the player has come, oldest first, in stretches that break where the player was moved. */
  path?: readonly (readonly Spot[])[];
  /** What its colours mean. */
  key?: Portrait[];
}

/** On a tile too small for its drawings, it is a block of one colour in place of a letter. */
export function wordless(sprite: Sprite, background = sprite.chip!.background!): Sprite {
  return { ...sprite, chip: { text: ' ', colour: background, background } };
}

export const swatch = (label: string, ground: Colour): Portrait => ({
  label,
  tiles: [{ ground, sprites: [] }],
});
