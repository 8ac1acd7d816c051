// The marks that mean the same in every game.
import { glow, type Letter } from './art';
import { LANTERN, PAINT } from './palette';
import type { Mark } from './picture';

/** The cell fits every clue. */
export const MAYBE: Mark = { label: 'maybe', layer: 'ground', tone: 'warn', glyph: '?' };
export const MAYBE_TAG: Letter = { text: MAYBE.glyph, colour: PAINT.black };

const lantern = (dimmest: number) => glow(LANTERN.slice(dimmest, dimmest + 4).toReversed(), 0.75);
export const LANTERNS = { dim: lantern(0), bright: lantern(1) };

export const VISITED: Mark = { label: 'been here', layer: 'trace', tone: 'cool', glyph: '•' };

/** In pixels, its ground goes dark. */
export const RULED_OUT: Mark = { label: 'ruled out', layer: 'trace', tone: 'dim', glyph: '-' };

export const PLAYER_CHIP: Letter = { text: '@', colour: PAINT.black, background: PAINT.sky };
/** The player, together with whoever was sought. */
export const TOGETHER_CHIP: Letter = { text: '&', colour: PAINT.black, background: PAINT.mint };

export const WARNING_TAG: Letter = { text: '!', colour: PAINT.white, background: PAINT.blood };
