import type { Mark } from '../../../core/picture';
import type { SugarOptions } from '../types';

const piece = (
  label: string,
  tone: Mark['tone'],
  glyph: string,
  face: string,
  top: string,
  bottom: string,
): Mark => ({
  label,
  layer: 'piece',
  tone,
  glyph,
  face,
  drawing: [top, bottom],
});

export const PLAYER = piece('you', 'accent', '@', '\\o/', ' \\o/ ', ' / \\ ');
export const SUGAR = piece('Sugar', 'special', 'S', '^.^', '(^.^)', ' U U ');
export const CARRYING = piece('you with Sugar', 'special', '&', 'o^^', '\\o^.^', '/ \\U ');
export const CAMP = piece('camp', 'good', '▲', '/^\\', ' /^\\ ', '/_|_\\');
export const PREDATOR = piece('predator', 'bad', 'X', '>X<', '/\\_/\\', '>O,O<');
export const POACHER = piece('poacher', 'warn', 'P', 'P-#', '_n_ #', ' P--/');
export const WALL = piece('wall', 'dim', '█', '███', '█████', '█████');
export const PIT = piece('pit', 'warn', 'O', '(O)', '.---.', '\\___/');
export const UNSEEN_WALL = piece('unseen wall', 'dim', '▒', '▒▒▒', '▒▒▒▒▒', '▒▒▒▒▒');

export const UNSEARCHED: Mark = { label: 'not searched', layer: 'ground', tone: 'dim', glyph: ' ' };
export const SEARCHED: Mark = { label: 'searched', layer: 'trace', tone: 'cool', glyph: '•' };
export const NEAR: Mark = { label: 'maybe Sugar', layer: 'ground', tone: 'warn', glyph: '?' };
export const THREAT: Mark = { label: 'danger', layer: 'piece', tone: 'bad', glyph: '!' };

export function pathMark(glyph: string, label = "Sugar's path"): Mark {
  return { label, layer: 'trace', tone: 'special', glyph };
}

export const HIDING_PLACE = pathMark('s', 'where he hid');
export const SLICE_CHANGE = pathMark('↕', 'he changed slice');

/** Only what these options can put on the grid. */
export function legendFor(options: SugarOptions, revealed: boolean): Mark[] {
  const isDeep = options.dimensions > 2;
  const entries: [Mark, boolean][] = [
    [PLAYER, true],
    [SUGAR, true],
    [CAMP, true],
    [PREDATOR, options.predators > 0],
    [SEARCHED, true],
    [NEAR, !revealed],
    [POACHER, options.poachers > 0],
    [WALL, options.walls > 0],
    [PIT, options.pitfalls > 0],
    [THREAT, isDeep && options.predators > 0],
    [pathMark('→'), revealed],
    [HIDING_PLACE, revealed],
    [pathMark('↗', 'diagonal step'), revealed && options.diagonal],
    [SLICE_CHANGE, revealed && isDeep],
    [UNSEEN_WALL, revealed && options.walls > 0],
  ];
  return entries.filter(([, isPossible]) => isPossible).map(([mark]) => mark);
}
