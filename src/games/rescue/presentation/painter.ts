import { dapple, scatter, type Tile } from '../../../core/display/art';
import { LANTERNS, MAYBE, MAYBE_TAG, VISITED } from '../../../core/display/marks';
import type { Fact, Painter } from '../../../core/display/painter';
import { FIRE, FOAM, PAINT, SPACE, stepOf, WARMTH } from '../../../core/display/palette';
import type { Line, Mark } from '../../../core/display/picture';
import { sizeOf } from '../rules/options';
import { after, rangeBetween, THRUSTS } from '../rules/space';
import type { Point, Rescue, RescueOptions, RescueView } from '../rules/types';
import { THRUST_KEYS } from './controls';
import { spaceOverview } from './overview';
import * as art from './sprites';

const RESCUER: Mark = {
  label: 'you',
  layer: 'piece',
  tone: 'accent',
  glyph: '@',
  face: '<@>',
  drawing: [' /^\\ ', '<=#=>'],
};
const DISABLED: Mark = {
  label: 'disabled ship',
  layer: 'piece',
  tone: 'bad',
  glyph: '◆',
  face: '(◆)',
  drawing: [' SOS ', '(=#=)'],
};
const DOCKED: Mark = { label: 'both ships', layer: 'piece', tone: 'good', glyph: '&', face: '<&>' };
const GRID: Mark = { label: 'space', layer: 'ground', tone: 'dim', glyph: '·' };
const BEYOND: Mark = { label: 'beyond the grid', layer: 'ground', tone: 'dim', glyph: ' ' };
const keyMark = (glyph: string): Mark => ({
  label: 'key to fly here',
  layer: 'ground',
  tone: 'good',
  glyph,
});

/** Older trail is not drawn, so that a frame costs the same however long the flight. */
const TRAIL_LENGTH = 500;

const place = ({ x, y }: Point) => `${x},${y}`;

function detectorFact({ now }: RescueView): Fact {
  if (now.range === null) return { label: 'Detector', value: 'out of range', tone: 'bad' };
  if (now.disabled) return { label: 'Disabled', value: place(now.disabled) };
  return { label: 'Range', value: String(now.range), tone: 'warn' };
}

const SHIPS = new Map([
  [RESCUER, art.ROCKET],
  [DISABLED, art.WRECK],
  [DOCKED, art.DOCKED],
]);

/** `reading` is the range that was read there, where that is worth remembering. */
function spaceTile(x: number, y: number, ground: Mark, placed?: Mark, reading?: number | null): Tile {
  const isLit = ground === MAYBE;
  const space: Tile = {
    ground: ground === BEYOND ? SPACE.beyond : stepOf(SPACE.void, dapple(x, y)),
    corner: SPACE.farStar,
    sprites: [],
  };
  const ship = placed && SHIPS.get(placed);
  if (ship) return { ...space, sprites: [ship] };
  if (isLit) space.scenery = LANTERNS.dim;
  if (placed === VISITED) {
    if (typeof reading !== 'number' || reading >= 100) return { ...space, sprites: [art.EXHAUST] };
    return { ...space, tag: { text: String(reading), colour: PAINT.white, background: PAINT.denim } };
  }
  if (placed) return { ...space, tag: { text: placed.glyph, colour: isLit ? PAINT.black : PAINT.mint } };
  if (isLit) return { ...space, tag: MAYBE_TAG };
  return { ...space, scenery: art.STARS[scatter(x, y) % 7] };
}

function headline({ now: { range, disabled }, fuel }: RescueView): Line {
  if (range === null) return { text: 'Contact is lost. Fly back toward the grid.', tone: 'bad' };
  const tone = 2 * fuel < range + 4 ? 'warn' : 'plain';
  if (disabled) return { text: `Fly to the ship at ${place(disabled)}. It is ${range} away.`, tone };
  return { text: `The ship is ${range} away, on a lit cell.`, tone };
}

/** A longer tank shares each segment among several moves. */
const FUEL_SEGMENTS = 18;

function fuelFact({ fuel, moves }: RescueView): Fact {
  const segments = Math.min(FUEL_SEGMENTS, fuel + moves);
  const colours = Array.from({ length: segments }, (_, index) => stepOf(WARMTH, 1 - index / segments));
  const gauge = { lit: Math.ceil((segments * fuel) / (fuel + moves)), colours };
  return { label: 'Fuel', value: String(fuel), tone: fuel <= 2 ? 'bad' : 'plain', gauge };
}

export function rescuePainter(options: RescueOptions): Painter<Rescue> {
  const size = sizeOf(options);
  const isBlind = options.detector === 'range';

  return {
    legend: () => [RESCUER, DISABLED, VISITED, keyMark('w'), ...(isBlind ? [MAYBE] : [])],

    picture(view, secret) {
      const { at, range } = view.now;
      const disabled = secret?.disabled ?? view.now.disabled;
      const readings = view.readings.slice(-TRAIL_LENGTH);
      const ranges = new Map(isBlind ? readings.map((reading) => [place(reading.at), reading.range]) : []);
      const trail = readings.map((reading) => reading.at);

      const marks = new Map(trail.map((point) => [place(point), VISITED]));
      if (!view.outcome && !secret) {
        for (const thrust of THRUSTS) {
          const to = place(after(at, thrust));
          // A reading is a clue, and matters more than the reminder of a key.
          if (!ranges.has(to)) marks.set(to, keyMark(THRUST_KEYS[thrust].shown));
        }
      }
      if (disabled) marks.set(place(disabled), DISABLED);
      marks.set(place(at), range === 0 ? DOCKED : RESCUER);

      const axis = (values: number[]) => ({
        least: Math.min(0, ...values),
        most: Math.max(size, ...values),
        label: String,
      });
      const ground = (point: Point) => {
        if (Math.min(point.x, point.y) < 0 || Math.max(point.x, point.y) > size) return BEYOND;
        return isBlind && range !== 0 && rangeBetween(point, at) === range ? MAYBE : GRID;
      };
      return {
        columns: axis(trail.map(({ x }) => x)),
        rows: axis(trail.map(({ y }) => y)),
        upward: true,
        ruled: false,
        panes: [''],
        panesAcross: 1,
        focus: { ...at, pane: 0 },
        quarry: 'ship',
        landmarks: disabled ? [{ spot: { ...disabled, pane: 0 }, mark: DISABLED }] : [],
        mark: (x, y) => marks.get(place({ x, y })) ?? ground({ x, y }),
        tile: (x, y) =>
          spaceTile(x, y, ground({ x, y }), marks.get(place({ x, y })), ranges.get(place({ x, y }))),
      };
    },

    overview(view, secret) {
      const flight = view.readings.slice(-TRAIL_LENGTH).map(({ at }) => at);
      return spaceOverview(size, this.picture(view, secret), flight, secret?.disabled ?? view.now.disabled);
    },

    spotOf: (move, view) => (move === 'return' ? undefined : { ...after(view.now.at, move), pane: 0 }),

    facts: (view) => [
      fuelFact(view),
      detectorFact(view),
      ...(view.now.disabled ? [{ label: 'Range', value: String(view.now.range) }] : []),
      { label: 'Moves', value: String(view.moves) },
      { label: 'You', value: place(view.now.at) },
    ],

    cast({ outcome }) {
      const portrait = (label: string, ground: Mark, placed?: Mark, reading?: number) => ({
        label,
        tiles: [spaceTile(0, 0, ground, placed, reading)],
      });
      const ships = [RESCUER, DISABLED, ...(outcome?.won ? [DOCKED] : [])];
      const clues = isBlind
        ? [portrait(MAYBE.label, MAYBE), portrait('range read there', GRID, VISITED, 6)]
        : [portrait(VISITED.label, GRID, VISITED)];
      return {
        title: 'Legend',
        portraits: ships.map((ship) => portrait(ship.label, GRID, ship)),
        swatches: [...clues, portrait('key to fly here', GRID, keyMark('w'))],
      };
    },

    headline,

    effect(_events, { outcome, now }) {
      const spot = { ...now.at, pane: 0 };
      if (outcome?.ending === 'destroyed')
        return [
          { spot, shape: 'blast', colours: FIRE, reach: 1.5 },
          { spot, shape: 'sparks', colours: FIRE, reach: 3.5 },
        ];
      if (!outcome?.won) return [{ spot, shape: 'ring', colours: [SPACE.trail, SPACE.farStar], reach: 1.5 }];
      return [
        { spot, shape: 'ring', colours: FOAM, reach: 3.5 },
        { spot, shape: 'ring', colours: [PAINT.white, PAINT.mint], reach: 2, delay: 0.3 },
        { spot, shape: 'sparks', colours: [PAINT.white, PAINT.gold, SPACE.star], reach: 3 },
      ];
    },
  };
}
