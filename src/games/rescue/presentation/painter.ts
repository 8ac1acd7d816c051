import type { Mark } from '../../../core/picture';
import type { Fact, Painter } from '../../../core/presentation';
import { sizeOf } from '../rules/options';
import { after, rangeBetween, THRUSTS } from '../rules/space';
import type { Point, Rescue, RescueOptions, RescueView } from '../rules/types';
import { THRUST_KEYS } from './controls';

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
  label: 'key to there',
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

export function rescuePainter(options: RescueOptions): Painter<Rescue> {
  const size = sizeOf(options);
  const isBlind = options.detector === 'range';

  return {
    legend: () => [RESCUER, DISABLED, TRAIL, keyMark('w'), ...(isBlind ? [ECHO] : [])],

    picture(view, secret) {
      const { at, range } = view.now;
      const disabled = secret?.disabled ?? view.now.disabled;
      const trail = view.readings.slice(-TRAIL_LENGTH).map((reading) => reading.at);

      const marks = new Map(trail.map((point) => [place(point), TRAIL]));
      if (!view.outcome && !secret) {
        for (const thrust of THRUSTS) marks.set(place(after(at, thrust)), keyMark(THRUST_KEYS[thrust].shown));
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
        return isBlind && rangeBetween(point, at) === range ? ECHO : GRID;
      };
      return {
        columns: axis(trail.map(({ x }) => x)),
        rows: axis(trail.map(({ y }) => y)),
        upward: true,
        ruled: false,
        panes: [''],
        panesAcross: 1,
        focus: { ...at, pane: 0 },
        landmarks: disabled ? [{ spot: { ...disabled, pane: 0 }, mark: DISABLED }] : [],
        mark: (x, y) => marks.get(place({ x, y })) ?? ground({ x, y }),
      };
    },

    spotOf: (move, view) => (move === 'return' ? undefined : { ...after(view.now.at, move), pane: 0 }),

    facts: (view) => [
      { label: 'Fuel', value: String(view.fuel), tone: view.fuel <= 2 ? 'bad' : 'plain' },
      { label: 'Moves', value: String(view.moves) },
      { label: 'You', value: place(view.now.at) },
      detectorFact(view),
    ],
  };
}
