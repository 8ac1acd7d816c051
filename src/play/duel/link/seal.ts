// A fleet is sealed before the first shot, and shown at the end, so that neither side can move a ship or lie unseen.
// The hash is a library's, because a page that is served over plain HTTP has no `crypto.subtle`.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import * as v from 'valibot';
import { startMatch } from '../../../core/game/match';
import { chanceOf } from '../../../core/game/random';
import { cellNamer } from '../../../games/battleship/presentation/cell-names';
import { battleshipRules } from '../../../games/battleship/rules';
import { shipNames } from '../../../games/battleship/rules/names';
import { battleshipSchemas } from '../../../games/battleship/rules/schemas';
import {
  MISS,
  UNNAMED,
  type BattleshipEvent,
  type BattleshipOptions,
  type Layout,
  type Probe,
} from '../../../games/battleship/rules/types';

export type Role = 'host' | 'guest';

export interface Shown {
  fleet: Layout;
  salt: string;
}

/** 32 characters, without those that are misread for each other. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';

/** Five bits a character, from the system's own source: what a seed or `Math.random` gives can be worked out. */
export function randomKey(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** The role is part of it, so that one side cannot pass the other's seal off as its own. */
export function sealOf(role: Role, { fleet, salt }: Shown): string {
  return bytesToHex(sha256(JSON.stringify([role, salt, fleet.map(({ start, step }) => [start, step])])));
}

/** Such as "a miss", or "a hit on the Carrier". */
export function describeAnswer({ fleet }: BattleshipOptions, { ship, sank }: Probe): string {
  const names = shipNames(fleet);
  if (sank !== undefined) return `the sinking of the ${names[sank]}`;
  return ship === MISS ? 'a miss' : ship === UNNAMED ? 'a hit' : `a hit on the ${names[ship]}`;
}

/** What a side did wrong, to follow its name, if its fleet does not fit its seal, the rules or the answers that it gave. */
export function foulIn(
  options: BattleshipOptions,
  { role, seal }: { role: Role; seal: string | undefined },
  shown: Shown,
  answers: readonly Probe[],
): string | undefined {
  if (sealOf(role, shown) !== seal)
    return 'showed another fleet than the one that was sealed before the first shot.';
  if (!v.is(battleshipSchemas(options).board, shown.fleet))
    return 'showed a fleet that the rules do not allow.';
  const match = startMatch(battleshipRules(options), chanceOf('', 1), shown.fleet);
  for (const given of answers) {
    const events: BattleshipEvent[] = [];
    match.play(given.cell, events);
    const truth = events[0] as Probe;
    if (truth.ship !== given.ship || truth.sank !== given.sank)
      return `called ${cellNamer(options)(given.cell)} ${describeAnswer(options, given)}, but it was ${describeAnswer(options, truth)}.`;
  }
  return undefined;
}
