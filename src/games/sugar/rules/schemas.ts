import * as v from 'valibot';
import type { Schemas } from '../../../core/game';
import { integerSchema, outcomeSchema } from '../../../core/text/schema';
import { BATTLE_ACTIONS, FULL_HEALTH } from './battle';
import { cellCount, DIRECTIONS } from './jungle';
import type { Sugar, SugarOptions } from './types';

export function sugarSchemas(options: SugarOptions): Schemas<Sugar> {
  const cell = integerSchema(0, cellCount(options) - 1);
  const cells = v.array(cell);
  const amount = integerSchema();
  const direction = v.picklist(DIRECTIONS);
  const mood = v.picklist(['hungry', 'sleepy', 'playful']);
  const healths = { playerHealth: integerSchema(0, FULL_HEALTH), sugarHealth: integerSchema(0, FULL_HEALTH) };
  const tip = v.union([
    v.object({ kind: v.picklist(['distance', 'row', 'column']), value: cell }),
    v.object({ kind: v.literal('direction'), value: direction }),
  ]);
  const ending = v.picklist(['home', 'declared', 'caught', 'nightfall', 'gave up']);

  return {
    board: v.object({
      camp: cell,
      sugar: cell,
      predators: cells,
      poachers: cells,
      walls: cells,
      pits: cells,
    }),
    event: v.variant('type', [
      v.object({ type: v.literal('step'), direction, to: cell }),
      v.object({ type: v.literal('wall'), direction, cell }),
      v.object({ type: v.picklist(['wander', 'hide']), to: cell, secret: v.literal(true) }),
      v.object({ type: v.picklist(['predators', 'poachers']), cells }),
      v.object({ type: v.literal('warmth'), warmth: v.picklist(['hot', 'warm', 'cold']) }),
      v.object({ type: v.picklist(['wait', 'carry', 'escape']) }),
      v.object({ type: v.picklist(['pit', 'cheat']), cell }),
      v.object({ type: v.literal('stopped'), guesses: amount }),
      v.object({ type: v.literal('found'), points: amount }),
      v.object({
        type: v.literal('tell'),
        battle: v.object({ ...healths, tell: v.pipe(v.array(mood), v.nonEmpty()) }),
      }),
      v.object({ type: v.literal('round'), action: v.picklist(BATTLE_ACTIONS), mood, ...healths }),
      v.object({ type: v.literal('hint'), tip, points: amount }),
      v.object({ type: v.literal('end'), outcome: v.object({ ...outcomeSchema.entries, ending }) }),
    ]),
  };
}
