import * as v from 'valibot';
import type { Schemas } from '../../../core/game';
import { endEventSchema, integerSchema } from '../../../core/text/schema';
import { collides } from './fleet';
import { MISS, UNNAMED, type Battleship, type BattleshipOptions, type Placement } from './types';

export function probeSchema({ size, fleet, reports }: BattleshipOptions) {
  const ship = integerSchema(0, fleet.length - 1);
  return v.object({
    type: v.literal('probe'),
    cell: integerSchema(0, size * size - 1),
    ship: v.union([v.literal(MISS), reports === 'sunk' ? v.literal(UNNAMED) : ship]),
    sank: v.optional(reports === 'sunk' ? ship : v.never()),
  });
}

export function battleshipSchemas(options: BattleshipOptions): Schemas<Battleship> {
  const { size, fleet } = options;
  const cell = integerSchema(0, size * size - 1);
  const isOnBoard = ({ start, step }: Placement, length: number) =>
    (step === 1 ? start % size : Math.floor(start / size)) + length <= size;
  const isLegal = (layout: Placement[]) =>
    layout.length === fleet.length &&
    layout.every(
      (ship, index) => isOnBoard(ship, fleet[index]!) && !collides(options, layout.slice(0, index), ship),
    );

  return {
    board: v.pipe(
      v.array(v.object({ start: cell, step: v.picklist([1, size]) })),
      v.check(isLegal, 'the ships do not fit the board'),
    ),
    event: v.variant('type', [probeSchema(options), endEventSchema]),
  };
}
