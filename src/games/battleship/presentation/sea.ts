import { scatter } from '../../../core/art';
import type { Effect, Portrait, Sprite, Tile } from '../../../core/art';
import type { Grid } from '../../../core/grid';
import type { Picture } from '../../../core/picture';
import { cellsOf } from '../rules/fleet';
import { shipNames } from '../rules/names';
import { MISS, UNPROBED } from '../rules/types';
import type { BattleshipEvent, BattleshipOptions, BattleshipSecret, BattleshipView } from '../rules/types';
import {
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

export const isSunk = (
  { fleet }: Pick<BattleshipOptions, 'fleet'>,
  { hits }: BattleshipView,
  ship: number,
): boolean => hits[ship] === fleet[ship];

/** Whether the probe of this cell, at whatever turn it was made, sank a ship. */
export function sankAt(options: BattleshipOptions, view: BattleshipView, cell: number): boolean {
  const mark = view.marks[cell]!;
  return (
    mark > 0 &&
    isSunk(options, view, mark - 1) &&
    view.probes.findLast((probe) => view.marks[probe] === mark) === cell
  );
}

/** A ship's cells that have been hit, in reading order. */
function hitsOn({ probes, marks }: BattleshipView, ship: number): number[] {
  return probes.filter((cell) => marks[cell] === ship + 1).sort((a, b) => a - b);
}

/** Battleship in pixels. */
export class Sea {
  private readonly names: string[];

  constructor(
    private readonly options: BattleshipOptions,
    private readonly grid: Grid,
  ) {
    this.names = shipNames(options.fleet);
  }

  /** A hull is drawn once it is sunk, or with the secret. Until then, a fire carries its ship's initial. */
  art(view: BattleshipView, secret: BattleshipSecret | undefined): NonNullable<Picture['art']> {
    const sections = new Map<number, Sprite>();
    this.options.fleet.forEach((length, ship) => {
      const hasSunk = isSunk(this.options, view, ship);
      const cells = secret ? cellsOf(secret.layout[ship]!, length) : hasSunk ? hitsOn(view, ship) : [];
      const hull = hullOf(length, cells[1] !== cells[0]! + 1, hasSunk ? 'sunk' : 'afloat');
      cells.forEach((cell, index) => sections.set(cell, hull[index]!));
    });

    const tile = (x: number, y: number): Tile => {
      const cell = this.grid.cellOf(x, y);
      const [answer, section, ground] = [view.marks[cell]!, sections.get(cell), seaAt(x, y)];
      if (answer === MISS) return { ground, sprites: [SPLASH] };
      const hull = section ? [section] : [];
      if (answer !== UNPROBED && !isSunk(this.options, view, answer - 1)) {
        return {
          ground,
          sprites: [...hull, FIRE],
          tag: { text: this.names[answer - 1]!.charAt(0), colour: 16, background: 226 },
        };
      }
      if (answer !== UNPROBED) return { ground, sprites: hull, tag: SUNK };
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
    if (!isSunk(this.options, view, event.ship)) return { spots, ...HIT_EFFECT };
    return { spots: hitsOn(view, event.ship).map((cell) => this.grid.spotOf(cell)), ...SINKING_EFFECT };
  }
}
