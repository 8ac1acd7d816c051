import * as v from 'valibot';
import type { Schemas } from '../../../core/game';
import { endEventSchema, integerSchema } from '../../../core/text/schema';
import { sizeOf } from './options';
import type { Rescue, RescueOptions } from './types';

export function rescueSchemas(options: RescueOptions): Schemas<Rescue> {
  const pointWithin = (least: number, most?: number) =>
    v.object({ x: integerSchema(least, most), y: integerSchema(least, most) });
  const inGrid = pointWithin(0, sizeOf(options));
  const reading = v.object({
    at: pointWithin(Number.MIN_SAFE_INTEGER),
    range: v.nullable(integerSchema()),
    disabled: v.nullable(inGrid),
  });
  return {
    board: v.object({ disabled: inGrid, rescuer: inGrid }),
    event: v.variant('type', [v.object({ type: v.literal('fly'), reading }), endEventSchema]),
  };
}
