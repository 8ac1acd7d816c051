import { MAYBE, VISITED } from '../../../core/display/marks';
import type { Mark } from '../../../core/display/picture';
import type { SugarOptions, Warmth } from '../rules/types';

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

const UNSEARCHED: Mark = { label: 'not searched', layer: 'ground', tone: 'dim', glyph: ' ' };
/** He wanders, so a searched cell may hold him again. */
const SEARCHED_NEAR: Mark = { ...VISITED, tone: 'warn', face: '•? ' };
const THREAT: Mark = { label: 'danger', layer: 'piece', tone: 'bad', glyph: '!' };

const WAS_WARM: Mark = { label: 'was warm', layer: 'trace', tone: 'warn', glyph: '+' };
const WAS_HOT: Mark = { label: 'was hot', layer: 'trace', tone: 'bad', glyph: '=' };
const SEARCHED_THREAT: Mark = { ...THREAT, face: '•! ' };

/** What the player knows of a cell, apart from whatever stands on it. */
export interface CellFacts {
  /** The warmth that was felt there, if it has been searched. */
  felt: Warmth | undefined;
  /** What the clues say of it: that he may be there, at that warmth, or that he is not. */
  clue: 'warm' | 'hot' | 'ruled out' | undefined;
  /** A predator can step there next. */
  isInDanger: boolean;
  isCamp: boolean;
}

export function groundMark({ felt, clue, isInDanger }: CellFacts): Mark {
  if (isInDanger) return felt ? SEARCHED_THREAT : THREAT;
  if (clue === 'warm' || clue === 'hot') return felt ? SEARCHED_NEAR : MAYBE;
  return felt ? { cold: VISITED, warm: WAS_WARM, hot: WAS_HOT }[felt] : UNSEARCHED;
}

export function pathMark(glyph: string, label = "Sugar's path"): Mark {
  return { label, layer: 'trace', tone: 'special', glyph };
}

export const HIDING_PLACE = pathMark('s', 'he hid');
export const GOT_AWAY = pathMark('~', 'he got away');
export const SLICE_CHANGE = pathMark('↕', 'other slice');

/** What these options can put on the grid. Sugar's way of moving is listed even while his path is hidden. */
export function legendFor(options: SugarOptions, revealed: boolean): Mark[] {
  const isDeep = options.dimensions > 2;
  const entries: [Mark, boolean][] = [
    [PLAYER, true],
    [options.battle ? { ...SUGAR, label: 'Sugar: battle' } : SUGAR, true],
    [CAMP, true],
    [PREDATOR, options.predators > 0],
    [VISITED, true],
    [WAS_WARM, true],
    [WAS_HOT, true],
    [MAYBE, !revealed],
    [POACHER, options.poachers > 0],
    [WALL, options.walls > 0],
    [PIT, options.pitfalls > 0],
    [THREAT, options.predators > 0],
    [pathMark('→', options.trail === 0 ? undefined : 'his trail'), revealed || options.trail !== 0],
    [pathMark('↗', 'diagonal'), options.diagonal],
    [pathMark('→→', 'restless'), options.restless],
    [HIDING_PLACE, revealed],
    [GOT_AWAY, revealed && (options.battle || options.pitfalls + options.poachers > 0)],
    [SLICE_CHANGE, revealed && isDeep],
    [UNSEEN_WALL, revealed && options.walls > 0],
  ];
  return entries.filter(([, isPossible]) => isPossible).map(([mark]) => mark);
}
