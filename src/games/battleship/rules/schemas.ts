import * as v from 'valibot';
import type { Schemas } from '../../../core/game';
import { endEventSchema, integerSchema } from '../../../core/schema';
import { collides } from './fleet';
import { MISS } from './types';
import type { Battleship, BattleshipOptions, Placement } from './types';

export function probeSchema({ size, fleet }: BattleshipOptions) {
  return v.object({
    type: v.literal('probe'),
    cell: integerSchema(0, size * size - 1),
    ship: integerSchema(MISS, fleet.length - 1),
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
      (ship, index) => isOnBoard(ship, fleet[index]!) && !collides(fleet, layout.slice(0, index), ship),
    );

  return {
    board: v.pipe(
      v.array(v.object({ start: cell, step: v.picklist([1, size]) })),
      v.check(isLegal, 'the ships do not fit the board'),
    ),
    event: v.variant('type', [probeSchema(options), endEventSchema]),
  };
}
