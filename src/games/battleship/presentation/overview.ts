import type { Sprite, Tile } from '../../../core/display/art';
import { swatch, wordless, type Overview } from '../../../core/display/overview';
import { PAINT, SEA, stepOf } from '../../../core/display/palette';
import type { Picture } from '../../../core/display/picture';
import { cellsOf, isSunk } from '../rules/fleet';
import {
  MISS,
  UNPROBED,
  type BattleshipOptions,
  type BattleshipSecret,
  type BattleshipView,
} from '../rules/types';
import { FIRE, hullOf } from './sprites';

const HIT = wordless(FIRE);
const KEY = [
  swatch('latest probe', SEA.trail[0]!),
  swatch('miss', SEA.searched),
  swatch('hidden ship', PAINT.steel),
  swatch('hit', PAINT.orange),
  swatch('sunk', PAINT.red),
];

const blocks = new WeakMap<Sprite, Sprite>();

/** Under three pixels a hull has no shape to show, so it is one colour. */
function sectionFrom(section: Sprite, colour: number): Sprite {
  const { palette, drawings } = section;
  const drawn = (size: number) =>
    size < 3 || typeof drawings !== 'function'
      ? new Array<string>(size).fill('#'.repeat(size))
      : drawings(size);
  if (!blocks.has(section)) blocks.set(section, { palette: { ...palette, '#': colour }, drawings: drawn });
  return blocks.get(section)!;
}

/** Flat water, so that a strategy's pattern is all that the eye finds in it. */
export function seaOverview(
  options: BattleshipOptions,
  picture: Picture,
  view: BattleshipView,
  secret: BattleshipSecret | undefined,
): Overview {
  const { size, fleet } = options;
  const hulls = new Map<number, Sprite[]>();
  secret?.layout.forEach((placement, ship) => {
    const hasSunk = isSunk(options, view, ship);
    const hull = hullOf(fleet[ship]!, placement.step > 1, hasSunk ? 'sunk' : 'afloat');
    cellsOf(placement, fleet[ship]!).forEach((cell, index) => {
      const section = sectionFrom(hull[index]!, hasSunk ? PAINT.red : PAINT.steel);
      hulls.set(cell, hasSunk || view.marks[cell] === UNPROBED ? [section] : [section, HIT]);
    });
  });
  // The trail is as long as it needs to be to show which way a search is going.
  const recent = view.outcome ? [] : view.probes.slice(-Math.ceil(size / 3)).reverse();

  const tile = (x: number, y: number): Tile => {
    const cell = y * size + x;
    const answer = view.marks[cell];
    if (answer === UNPROBED)
      return { ground: stepOf(SEA.water, 0.1 + (0.6 * y) / size), sprites: hulls.get(cell) ?? [] };
    if (answer !== MISS) return { ground: SEA.searched, sprites: hulls.get(cell) ?? [HIT] };
    const age = recent.indexOf(cell);
    return { ground: age < 0 ? SEA.searched : stepOf(SEA.trail, age / recent.length), sprites: [] };
  };
  return { picture: { ...picture, tile }, key: KEY };
}
