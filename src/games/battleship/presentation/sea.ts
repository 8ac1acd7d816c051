import {
  scatter,
  type Burst,
  type Cast,
  type Effect,
  type Portrait,
  type Sprite,
  type Tile,
} from '../../../core/display/art';
import { RULED_OUT } from '../../../core/display/marks';
import { FIRE as FLAMES, FOAM, PAINT, SEA, stepOf } from '../../../core/display/palette';
import type { Grid } from '../../../core/game/grid';
import { cellsOf, isSunk } from '../rules/fleet';
import { shipNames } from '../rules/names';
import {
  MISS,
  UNPROBED,
  type BattleshipEvent,
  type BattleshipOptions,
  type BattleshipSecret,
  type BattleshipView,
  type Probe,
} from '../rules/types';
import { chart } from './charted';
import { FIRE, hullOf, SPLASH, SUNK, WAVES } from './sprites';

const searched = (...sprites: Sprite[]): Tile => ({ ground: SEA.searched, sprites });

/** Battleship in pixels. */
export class Sea {
  private readonly names: string[];

  constructor(
    private readonly options: BattleshipOptions,
    private readonly grid: Grid,
  ) {
    this.names = shipNames(options.fleet);
  }

  /** A hull is drawn once it is sunk and fixed, or with the secret. While several ships burn, each fire has its initial. */
  tiles(view: BattleshipView, secret: BattleshipSecret | undefined): (x: number, y: number) => Tile {
    const { fleet } = this.options;
    const { wrecks, clear } = chart(this.options, view);
    const hulls = new Map<number, { section: Sprite; hasSunk: boolean }>();
    fleet.forEach((length, ship) => {
      const hasSunk = isSunk(this.options, view, ship);
      const cells = secret ? cellsOf(secret.layout[ship]!, length) : (wrecks[ship] ?? []);
      const hull = hullOf(length, length > 1 && cells[1] !== cells[0]! + 1, hasSunk ? 'sunk' : 'afloat');
      cells.forEach((cell, index) => hulls.set(cell, { section: hull[index]!, hasSunk }));
    });
    const hasInitials =
      !secret && view.hits.filter((hits, ship) => hits > 0 && hits < fleet[ship]!).length > 1;

    return (x, y) => {
      const cell = this.grid.cellOf(x, y);
      const answer = view.marks[cell]!;
      const hull = hulls.get(cell);
      if (answer === MISS) return searched(SPLASH);
      if (hull?.hasSunk) return searched(hull.section);
      if (clear.has(cell)) return searched();
      if (hull) return this.water(x, y, answer === UNPROBED ? [hull.section] : [hull.section, FIRE]);
      if (answer === UNPROBED) return this.water(x, y, []);
      const initial = hasInitials && {
        text: this.names[answer - 1]!.charAt(0),
        colour: PAINT.black,
        background: PAINT.gold,
      };
      return { ...searched(FIRE), tag: view.sunkAt.includes(cell) ? SUNK : initial || undefined };
    };
  }

  /** Each ship with a fire for each hit. Where on the ship they fell is not known, so they start from the stern. */
  cast(view: BattleshipView): Cast {
    const { fleet, apart, reports } = this.options;
    const portraits = fleet.map((length, ship): Portrait => {
      const hasSunk = isSunk(this.options, view, ship);
      const tiles = hullOf(length, false, hasSunk ? 'sunk' : 'afloat').map((section, index) => ({
        sprites: !hasSunk && index < view.hits[ship]! ? [section, FIRE] : [section],
      }));
      return {
        label: this.names[ship]!,
        note: hasSunk ? 'sunk' : undefined,
        tone: hasSunk ? 'dim' : 'plain',
        tiles,
      };
    });
    const swatches = [
      { label: 'miss', tiles: [searched(SPLASH)] },
      { label: 'hit', tiles: [searched(FIRE)] },
      { label: 'sunk', tiles: hullOf(2, false, 'sunk').map((section) => searched(section)) },
      ...(reports === 'sunk' && !apart
        ? [{ label: 'sank one', tiles: [{ ...searched(FIRE), tag: SUNK }] }]
        : []),
      ...(apart ? [{ label: RULED_OUT.label, tiles: [searched()] }] : []),
    ];
    return {
      title: 'Fleet',
      aside: `${portraits.filter(({ note }) => !note).length} afloat`,
      portraits,
      swatches,
    };
  }

  effect(events: readonly BattleshipEvent[], view: BattleshipView): Effect | undefined {
    const bursts = events.flatMap((event) => (event.type === 'probe' ? this.burstsOf(event, view) : []));
    return bursts.length > 0 ? bursts : undefined;
  }

  /** A sinking runs along the hull from the last hit, and the sea closes over it. */
  private burstsOf(event: Probe, view: BattleshipView): Effect {
    const spot = this.grid.spotOf(event.cell);
    if (event.ship === MISS) return [{ spot, shape: 'ring', colours: FOAM, reach: 0.9 }];
    const sparks: Burst = { spot, shape: 'sparks', colours: FLAMES, reach: 1.6 };
    const ship = view.sunkAt.indexOf(event.cell);
    if (ship < 0) return [{ spot, shape: 'blast', colours: FLAMES, reach: 0.8 }, sparks];
    const hull = (chart(this.options, view).wrecks[ship] ?? [event.cell]).map((cell) =>
      this.grid.spotOf(cell),
    );
    const blasts = hull.map((part): Burst => {
      const delay = (0.5 * Math.abs(part.x - spot.x + part.y - spot.y)) / hull.length;
      return { spot: part, shape: 'blast', colours: FLAMES, reach: 0.9, delay };
    });
    const wash: Burst = {
      spot: hull[hull.length >> 1]!,
      shape: 'ring',
      colours: FOAM,
      reach: 1 + hull.length / 2,
      delay: 0.3,
    };
    return [wash, ...blasts, { ...sparks, reach: 2.6 }];
  }

  /** It deepens down the board, under a faint chequer. */
  private water(x: number, y: number, sprites: Sprite[]): Tile {
    const depth = (0.65 * (y + 0.25 * x)) / this.options.size + 0.19 * ((x + y) % 2);
    return {
      ground: stepOf(SEA.water, depth),
      lit: stepOf(SEA.lit, depth),
      corner: SEA.corner,
      scenery: WAVES[scatter(x, y) % 9],
      sprites,
    };
  }
}
