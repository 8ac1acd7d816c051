// Every colour that gridseek draws with. Each is written as a true colour, with the nearest in spirit of the 256 that older
// terminals have. Those are chosen by eye, since the nearest by arithmetic turns dark grounds grey and calm ones loud.

/** From 0 to 15, one of the terminal's own colours. From 256 on, one of these. */
export type Colour = number;

export interface Shade {
  rgb: readonly number[];
  fallback: number;
}

/** blessed keeps nine bits for a colour, and the last value means the default, so there is room for 255. */
export const FIRST_SHADE = 256;
export const SHADES: Shade[] = [];

const rgbOf = (hex: string) => [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));
const add = (shade: Shade): Colour => FIRST_SHADE + SHADES.push(shade) - 1;
const colour = (hex: string, fallback: number): Colour => add({ rgb: rgbOf(hex), fallback });

/** Even steps through some colours, one step for each fallback. */
function ramp(stops: string, fallbacks: readonly number[]): Colour[] {
  const points = stops.split(' ').map(rgbOf);
  return fallbacks.map((fallback, step) => {
    const along = (step * (points.length - 1)) / (fallbacks.length - 1);
    const [from, to] = [points[Math.floor(along)]!, points[Math.ceil(along)]!];
    return add({ rgb: from.map((part, at) => Math.round(part + (to[at]! - part) * (along % 1))), fallback });
  });
}

/** A gradient that 256 colours cannot follow is better flat. */
const flat = (fallback: number, steps: number) => new Array<number>(steps).fill(fallback);

/** The step of a ramp that is this far along it, from 0 to 1. */
export function stepOf(colours: readonly Colour[], share: number): Colour {
  return colours[Math.max(0, Math.min(colours.length - 1, Math.floor(share * colours.length)))]!;
}

export const cssOf = (own: Colour): string => `rgb(${SHADES[own - FIRST_SHADE]!.rgb.join()})`;

export const DARK_PAGE = {
  paper: colour('0e131b', 233),
  track: colour('171f2b', 234),
  raised: colour('243144', 236),
  rule: colour('2e3b4e', 238),
  dim: colour('8696ab', 246),
  plain: colour('dde5ee', 253),
  accent: colour('6cb6ff', 75),
  good: colour('7ee2a0', 114),
  bad: colour('ff8078', 210),
  warn: colour('ffcf6e', 221),
  cool: colour('6ccbdc', 80),
  special: colour('f2a5e2', 218),
  bar: colour('3d78b4', 67),
  orange: colour('f5a25d', 215),
};

export const LIGHT_PAGE: typeof DARK_PAGE = {
  paper: colour('f8f6f0', 231),
  track: colour('edeae0', 255),
  raised: colour('dfdbce', 253),
  rule: colour('c6c2b4', 250),
  dim: colour('626a76', 241),
  plain: colour('1f2630', 235),
  accent: colour('0b5cc0', 26),
  good: colour('146e37', 22),
  bad: colour('c02828', 160),
  warn: colour('8f5a00', 94),
  cool: colour('0c687d', 24),
  special: colour('982d8d', 90),
  bar: colour('6d9fd4', 74),
  orange: colour('c85a0a', 166),
};

/** For pieces and marks in any game. */
export const PAINT = {
  white: colour('fbfdff', 231),
  silver: colour('cbd6e0', 252),
  steel: colour('93a2b3', 247),
  slate: colour('5a687a', 241),
  soot: colour('343c49', 237),
  black: colour('11131a', 16),
  cream: colour('f8ebc8', 230),
  skin: colour('f2b68c', 216),
  tan: colour('d2a86e', 180),
  fur: colour('a87c50', 137),
  bark: colour('6e4a2c', 94),
  cocoa: colour('3f281b', 52),
  ice: colour('bfe9ff', 153),
  sky: colour('49b6ff', 39),
  denim: colour('2a7fd0', 32),
  mint: colour('8cf0b4', 121),
  gold: colour('ffd84d', 220),
  orange: colour('ff922e', 208),
  red: colour('f04a3c', 203),
  blood: colour('a82a2a', 124),
  rose: colour('f58fa8', 211),
  lilac: colour('f3c6ff', 225),
  plum: colour('6d2f80', 90),
};

/** What is likely glows. It only gets lighter, so it reads without telling hues apart, and no ground has its hue. */
export const HEAT = ramp('5658a8 8268cc bd82e6 f0b4f2 fff4fc', [61, 97, 98, 134, 177, 183, 225, 231]);

/** A cell that fits every clue is lit, as if by a lantern. */
export const LANTERN = ramp('4d4a26 a88d38 f0c954', [58, 100, 136, 178, 221]);

/** Behind a searcher in a race, from its latest move back. */
export const TRAIL = ramp('ffffff a5d8ff 4a7fc4', [231, 195, 153, 117, 75, 68]);
/** A belief seen from afar only tints the ground, so that the search itself stands out. */
export const HAZE = ramp('3a589c 7460c0 c58ae8', [60, 61, 97, 98, 134]);

export const FIRE = ramp('fffbe0 ffd84d ff922e e0402c 6b3a38', [230, 220, 208, 160, 95]);
export const FOAM = ramp('ffffff bfe9ff 5fa5d0', [231, 195, 153, 74]);
export const WARMTH = ramp(
  '49a0f0 9fc4d8 ffd84d ff922e f04a3c',
  [33, 75, 110, 152, 186, 221, 220, 214, 208, 202, 203, 196],
);

export const SEA = {
  /** From the shallows to the deep. */
  water: ramp('236d9b 1a5683 133d66', flat(24, 16)),
  /** Under the crosshair. */
  lit: ramp('3583ae 2c6d99 255781', flat(25, 8)),
  ripple: colour('2f78a3', 31),
  corner: colour('1a5683', 23),
  searched: colour('0b2036', 234),
  wake: colour('35648a', 24),
  spray: colour('6f9fc2', 67),
  /** Behind the latest probe in a race, fading into searched water. */
  trail: ramp('ffffff 5fe0f0 1c8fae 10405c', [231, 195, 123, 81, 45, 38, 31, 23]),
  rust: colour('8a6663', 138),
  wreck: colour('5e4648', 95),
  keel: colour('382c35', 237),
};

export const JUNGLE = {
  /** From the sun to the shade. */
  floor: ramp('35703d 285c36 1e4a30', flat(22, 12)),
  corner: colour('285c36', 23),
  leaf: colour('3f8045', 28),
  frond: colour('62a84e', 70),
  searched: ramp('152d20 10241b', flat(234, 2)),
  leafInDark: colour('1c3a29', 236),
};

export const SPACE = {
  /** From empty space into a nebula. */
  void: ramp('10152f 181d44 2b2358', flat(234, 12)),
  beyond: colour('06070f', 232),
  farStar: colour('343b68', 237),
  star: colour('6670a8', 60),
  trail: colour('4a7fc4', 68),
};

export const LOGO = {
  grid: ramp('9fdcff 3d8fe8', [117, 81, 75, 39, 33]),
  seek: ramp('ffe27a ff8a3a', [222, 221, 220, 214, 208]),
};
