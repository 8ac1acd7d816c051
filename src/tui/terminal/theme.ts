import { DARK_PAGE, LIGHT_PAGE, type Colour } from '../../core/display/palette';
import type { Tone } from '../../core/display/tone';
import type { Settings } from '../../store/settings';
import { TRUE_COLOUR, type Display } from './tty';

/** blessed's name for the terminal's own foreground or background. */
export const DEFAULT_COLOUR = 0x1ff;

export interface Theme {
  tones: Record<Tone | 'rule', Colour>;
  /** The page, and what stands out from it: a bar's track, and a button. Missing where colours are too few. */
  surfaces?: Record<'paper' | 'track' | 'raised', Colour>;
  /** One for each contender in a chart. */
  series: readonly Colour[];
  /** A strategy's bar, and the player's own. */
  bar: Colour;
  player: Colour;
  /** Whether boards are drawn in pixels, which takes Unicode, 256 colours and the user's consent. */
  hasPixels?: boolean;
  hasGradients?: boolean;
  /** Whether what is pressed must suit a finger. */
  isTouch?: boolean;
}

export type Look = Pick<Settings, 'theme' | 'boards'>;

const plain = DEFAULT_COLOUR;

/** In the terminal's own eight colours, on its own background. */
const BASIC: Theme = {
  tones: { plain, dim: plain, rule: plain, accent: 6, good: 2, bad: 1, warn: 3, cool: 6, special: 5 },
  series: [6, 3, 2, 5, 1, 7],
  bar: 6,
  player: 3,
};

function themeOf({ paper, track, raised, bar, orange, ...tones }: typeof DARK_PAGE): Theme {
  const { accent, good, special, warn, cool, bad, dim } = tones;
  const series = [accent, orange, good, special, warn, cool, bad, dim];
  return { tones, surfaces: { paper, track, raised }, series, bar, player: warn };
}

const THEMES = { dark: themeOf(DARK_PAGE), light: themeOf(LIGHT_PAGE) };

/** A theme paints its own page, so it reads on any terminal. `auto` matches the terminal, where that is known. */
export function chooseTheme(
  { theme, boards }: Look,
  { ascii, colours, background = 'dark', isTouch }: Display,
): Theme {
  if (colours < 256) return BASIC;
  return {
    ...THEMES[theme === 'auto' ? background : theme],
    hasPixels: !ascii && boards !== 'letters',
    hasGradients: colours === TRUE_COLOUR,
    isTouch,
  };
}

export function seriesColour({ series }: Theme, index: number): Colour {
  return series[index % series.length]!;
}
