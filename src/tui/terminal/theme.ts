import type { Tone } from '../../core/display/tone';
import type { Settings } from '../../store/settings';
import { DEFAULT_COLOUR } from './terminal';
import type { Display } from './tty';

/** Colours are palette indices, because blessed maps hex colours to the wrong ones. */
export interface Theme {
  tones: Record<Tone | 'rule', number>;
  /** One for each contender in a chart. */
  series: readonly number[];
  /** Backgrounds from faint to strong, each with a foreground that reads on it. Empty where shades must serve. */
  heat: readonly (readonly [background: number, foreground: number] | undefined)[];
  /** Behind every other row of a tightly ruled grid, where the terminal's own background is known. */
  stripe?: number;
  /** Whether boards are drawn in pixels, which takes Unicode, 256 colours and the user's consent. */
  hasPixels?: boolean;
  /** The player's own bar. */
  player: number;
}

const plain = DEFAULT_COLOUR;

// The heat ramps rise steadily in lightness, so they read without telling hues apart.
const DEPTHS = [
  [234, 244],
  [17, 248],
  [24, 252],
  [31, 231],
  [38, 16],
  [81, 16],
  [159, 16],
] as const;

const THEMES: Record<Settings['theme'] | 'basic', Theme> = {
  // Mid-tones, which read on black and on white alike.
  auto: {
    tones: { plain, dim: 244, rule: 242, accent: 33, good: 29, bad: 167, warn: 136, cool: 31, special: 134 },
    player: 172,
    series: [33, 166, 29, 134, 136, 31, 167, 244],
    // The faintest is nearly black, and would be the boldest thing on a white screen.
    heat: [undefined, ...DEPTHS.slice(1)],
  },
  dark: {
    tones: { plain, dim: 245, rule: 239, accent: 75, good: 78, bad: 203, warn: 221, cool: 73, special: 213 },
    player: 220,
    series: [75, 215, 78, 213, 221, 80, 203, 250],
    heat: DEPTHS,
    stripe: 235,
  },
  light: {
    tones: { plain, dim: 241, rule: 248, accent: 26, good: 22, bad: 160, warn: 94, cool: 24, special: 90 },
    player: 166,
    series: [26, 166, 28, 90, 94, 30, 160, 240],
    heat: [255, 195, 153, 117, 75, 39, 33].map((background) => [background, 16]),
    stripe: 254,
  },
  basic: {
    tones: { plain, dim: plain, rule: plain, accent: 6, good: 2, bad: 1, warn: 3, cool: 6, special: 5 },
    player: 3,
    series: [6, 3, 2, 5, 1, 7],
    heat: [],
  },
};

export function chooseTheme(
  { theme, boards }: Pick<Settings, 'theme' | 'boards'>,
  { ascii, colours, background }: Display,
): Theme {
  if (colours < 256) return THEMES.basic;
  return {
    ...THEMES[theme === 'auto' ? (background ?? theme) : theme],
    hasPixels: !ascii && boards !== 'letters',
  };
}

export function seriesColour({ series }: Theme, index: number): number {
  return series[index % series.length]!;
}
