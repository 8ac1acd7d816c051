import { scatter, type Effect, type Portrait, type Sprite, type Tile } from '../../../core/display/art';
import type { Picture } from '../../../core/display/picture';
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
} from '../rules/types';
import { chart } from './charted';
import {
  CLEAR_TAG,
  CLEAR_WATER,
  FIRE,
  HIT_EFFECT,
  hullOf,
  SEA,
  SEA_HEAT,
  SINKING_EFFECT,
  SPLASH,
  SPLASH_EFFECT,
  SUNK,
  WAVES,
} from './sprites';

const seaAt = (x: number, y: number): number => SEA[(x + y) % 2]!;

/** Battleship in pixels. */
export class Sea {
  private readonly names: string[];

  constructor(
    private readonly options: BattleshipOptions,
    private readonly grid: Grid,
  ) {
    this.names = shipNames(options.fleet);
  }

  /** A hull is drawn once it is sunk and fixed, or with the secret. Until then, a named hit's fire carries its initial. */
  art(view: BattleshipView, secret: BattleshipSecret | undefined): NonNullable<Picture['art']> {
    const { wrecks, clear } = chart(this.options, view);
    const sunk = new Set(view.sunkAt);
    const sections = new Map<number, Sprite>();
    this.options.fleet.forEach((length, ship) => {
      const hasSunk = isSunk(this.options, view, ship);
      const cells = secret ? cellsOf(secret.layout[ship]!, length) : (wrecks[ship] ?? []);
      if (hasSunk) for (const cell of cells) sunk.add(cell);
      const hull = hullOf(length, length > 1 && cells[1] !== cells[0]! + 1, hasSunk ? 'sunk' : 'afloat');
      cells.forEach((cell, index) => sections.set(cell, hull[index]!));
    });

    const tile = (x: number, y: number): Tile => {
      const cell = this.grid.cellOf(x, y);
      const [answer, section, ground] = [view.marks[cell]!, sections.get(cell), seaAt(x, y)];
      if (answer === MISS) return { ground, sprites: [SPLASH] };
      const hull = section ? [section] : [];
      if (sunk.has(cell)) return { ground, sprites: section ? hull : [FIRE], tag: SUNK };
      if (answer !== UNPROBED) {
        const initial = this.names[answer - 1]?.charAt(0);
        return {
          ground,
          sprites: [...hull, FIRE],
          tag: initial ? { text: initial, colour: 16, background: 226 } : undefined,
        };
      }
      if (clear.has(cell)) return { ground: CLEAR_WATER, sprites: [], tag: CLEAR_TAG };
      const wave = WAVES[scatter(x, y) % 7];
      return { ground, sprites: section || !wave ? hull : [wave] };
    };
    return { tile, heat: SEA_HEAT };
  }

  /** Each ship with a fire for each hit. Where on the ship they fell is not known, so they start from the stern. */
  fleet(view: BattleshipView): { title: string; portraits: Portrait[] } {
    const portraits = this.options.fleet.map((length, ship): Portrait => {
      const hasSunk = isSunk(this.options, view, ship);
      const tiles = hullOf(length, false, hasSunk ? 'sunk' : 'afloat').map((section, index) => ({
        ground: SEA[1],
        sprites: !hasSunk && index < view.hits[ship]! ? [section, FIRE] : [section],
      }));
      return {
        label: this.names[ship]!,
        note: hasSunk ? 'sunk' : undefined,
        tone: hasSunk ? 'dim' : 'plain',
        tiles,
      };
    });
    return { title: `Fleet · ${portraits.filter(({ note }) => !note).length} afloat`, portraits };
  }

  effect([event]: readonly BattleshipEvent[], view: BattleshipView): Effect | undefined {
    if (event?.type !== 'probe') return undefined;
    const spots = [this.grid.spotOf(event.cell)];
    if (event.ship === MISS) return { spots, ...SPLASH_EFFECT };
    const ship = view.sunkAt.indexOf(event.cell);
    if (ship < 0) return { spots, ...HIT_EFFECT };
    return {
      spots: chart(this.options, view).wrecks[ship]?.map((cell) => this.grid.spotOf(cell)) ?? spots,
      ...SINKING_EFFECT,
    };
  }
}
