import { scatter, type Tile } from '../../../core/display/art';
import type { Fact, Painter } from '../../../core/display/painter';
import type { Mark } from '../../../core/display/picture';
import { sizeOf } from '../rules/options';
import { after, rangeBetween, THRUSTS } from '../rules/space';
import type { Point, Rescue, RescueOptions, RescueView } from '../rules/types';
import { THRUST_KEYS } from './controls';
import * as art from './sprites';

const RESCUER: Mark = {
  label: 'you',
  layer: 'piece',
  tone: 'accent',
  glyph: '▲',
  face: '<▲>',
  drawing: [' /^\\ ', '<=#=>'],
};
const DISABLED: Mark = {
  label: 'disabled',
  layer: 'piece',
  tone: 'bad',
  glyph: '◆',
  face: '(◆)',
  drawing: [' SOS ', '(=#=)'],
};
const DOCKED: Mark = { label: 'both ships', layer: 'piece', tone: 'good', glyph: '★', face: '<★>' };
const TRAIL: Mark = { label: 'trail', layer: 'trace', tone: 'cool', glyph: '•' };
const ECHO: Mark = { label: 'at that range', layer: 'ground', tone: 'warn', glyph: '?' };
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
  const colour =
    ground === BEYOND ? art.VOID : art.GROUNDS[ground === ECHO ? 'ring' : 'space'][Math.abs(x + y) % 2]!;
  const ship = placed && SHIPS.get(placed);
  if (ship) return { ground: colour, sprites: [ship] };
  if (placed === TRAIL) {
    const isNumbered = typeof reading === 'number' && reading < 100;
    return {
      ground: colour,
      sprites: isNumbered ? [] : [art.EXHAUST],
      tag: isNumbered ? { text: String(reading), colour: 231, background: 61 } : undefined,
    };
  }
  if (placed) return { ground: colour, sprites: [], tag: { text: placed.glyph, colour: 120 } };
  if (ground === ECHO) return { ground: colour, sprites: [], tag: { text: '?', colour: 159 } };
  const stars = art.STARS[scatter(x, y) % 12];
  return { ground: colour, sprites: stars ? [stars] : [] };
}

/** A longer tank shares each segment among several moves. */
const FUEL_SEGMENTS = 18;

function fuelFact({ fuel, moves }: RescueView): Fact {
  const segments = Math.min(FUEL_SEGMENTS, fuel + moves);
  const colours = Array.from({ length: segments }, (_, index) =>
    index < 2 ? 203 : index < segments / 2 ? 214 : 39,
  );
  const gauge = { lit: Math.ceil((segments * fuel) / (fuel + moves)), colours };
  return { label: 'Fuel', value: String(fuel), tone: fuel <= 2 ? 'bad' : 'plain', gauge };
}

export function rescuePainter(options: RescueOptions): Painter<Rescue> {
  const size = sizeOf(options);
  const isBlind = options.detector === 'range';

  return {
    legend: () => [RESCUER, DISABLED, TRAIL, keyMark('w'), ...(isBlind ? [ECHO] : [])],

    picture(view, secret) {
      const { at, range } = view.now;
      const disabled = secret?.disabled ?? view.now.disabled;
      const readings = view.readings.slice(-TRAIL_LENGTH);
      const ranges = new Map(isBlind ? readings.map((reading) => [place(reading.at), reading.range]) : []);
      const trail = readings.map((reading) => reading.at);

      const marks = new Map(trail.map((point) => [place(point), TRAIL]));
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
        return isBlind && range !== 0 && rangeBetween(point, at) === range ? ECHO : GRID;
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
        art: {
          tile: (x, y) =>
            spaceTile(x, y, ground({ x, y }), marks.get(place({ x, y })), ranges.get(place({ x, y }))),
          heat: art.SPACE_HEAT,
        },
      };
    },

    spotOf: (move, view) => (move === 'return' ? undefined : { ...after(view.now.at, move), pane: 0 }),

    facts: (view) => [
      fuelFact(view),
      detectorFact(view),
      ...(view.now.disabled ? [{ label: 'Range', value: String(view.now.range) }] : []),
      { label: 'Moves', value: String(view.moves) },
      { label: 'You', value: place(view.now.at) },
    ],

    cast() {
      const portrait = (label: string, ground: Mark, placed?: Mark, reading?: number) => ({
        label,
        tiles: [spaceTile(0, 0, ground, placed, reading)],
      });
      const ships = [portrait('you', GRID, RESCUER), portrait('disabled ship', GRID, DISABLED)];
      const clues = isBlind
        ? [portrait('at this range', ECHO), portrait('earlier range', GRID, TRAIL, 6)]
        : [portrait('trail', GRID, TRAIL)];
      return {
        title: 'Legend',
        portraits: [...ships, ...clues, portrait('key to fly here', GRID, keyMark('w'))],
      };
    },

    effect(_events, { outcome, now }) {
      const spots = [{ ...now.at, pane: 0 }];
      if (outcome?.won) return { spots, ...art.RESCUE_EFFECT };
      return outcome?.ending === 'destroyed' ? { spots, ...art.COLLISION_EFFECT } : undefined;
    },
  };
}
