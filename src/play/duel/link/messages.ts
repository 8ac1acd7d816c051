// What two machines say to each other. There is one kind of message: all that a side has to say just now. It is sent
// again whenever any of it changes, and on every new connection, so nothing needs to be acknowledged and nothing is lost.
// Turns alternate, so the other side is never more than one volley behind.
import * as v from 'valibot';
import { LONGEST_MESSAGE } from '../../../core/host/network';
import { LIMITS } from '../../../core/limits';
import { printable } from '../../../core/text';
import { integerSchema, optionsSchema, parseJson } from '../../../core/text/schema';
import { MOST_SHIPS } from '../../../games/battleship/rules/names';

export const PROTOCOL_VERSION = 1;

/** Why a connection was closed: the WebSocket code, and what the program that is cut off has done. */
export const PARTINGS = {
  taken: { code: 4000, deed: 'cannot join: somebody else has taken the seat' },
  replaced: { code: 4001, deed: 'has given way to another window on the same duel' },
  rubbish: { code: 4002, deed: 'sent something that is no part of a duel' },
  flood: { code: 4003, deed: 'sent too many messages' },
  'out of turn': { code: 4004, deed: 'fired out of turn' },
  version: { code: 4005, deed: 'is another version of gridseek. Opened in a browser, a link needs none' },
} as const;

export type Parting = keyof typeof PARTINGS;

/** What no honest program would send. It costs the sender its connection, and changes nothing in the duel. */
export class Breach extends Error {
  constructor(readonly parting: Parting) {
    super(parting);
  }
}

export const keySchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{20,64}$/));

const count = integerSchema();
const fewOf = <T>(item: v.GenericSchema<unknown, T>) =>
  v.pipe(v.array(item), v.nonEmpty(), v.maxLength(MOST_SHIPS));

export const nameSchema = v.pipe(
  v.string(),
  v.transform((text) => printable(text).trim().normalize('NFC')),
  v.check((name) => [...name].length <= LIMITS.nameLength),
);

const answerSchema = v.object({ cell: count, ship: integerSchema(-1), sank: v.optional(count) });

/** A side's part in one duel. `after` is how many shots the firing side had fired before that volley. */
export const statementSchema = v.object({
  /** From 0. Each rematch is the next. */
  round: count,
  /** The salted hash of its fleet, once that is placed. */
  seal: v.optional(keySchema),
  /** Its latest shots. */
  volley: v.optional(v.object({ after: count, cells: fewOf(count) })),
  /** To the other side's latest shots, as far as the one that sank the fleet. */
  answers: v.optional(v.object({ after: count, list: fewOf(answerSchema) })),
  /** At the end. A side that shows its fleet sooner has given up. */
  shown: v.optional(v.object({ fleet: fewOf(v.object({ start: count, step: count })), salt: keySchema })),
  /** It has its result, and needs to hear no more. */
  isOver: v.optional(v.boolean()),
});

export type Statement = v.InferOutput<typeof statementSchema>;

const messageSchema = v.object({
  gridseek: v.literal(PROTOCOL_VERSION),
  name: nameSchema,
  /** From the guest: the key by which it is known when it comes back. */
  seat: v.optional(keySchema),
  /** From the host. */
  rules: v.optional(optionsSchema),
  statement: statementSchema,
});

export type Message = v.InferOutput<typeof messageSchema>;

/** Throws a Breach. */
export function readMessage(text: string): Message {
  const value = text.length <= LONGEST_MESSAGE ? parseJson(text) : undefined;
  const { success, output } = v.safeParse(messageSchema, value);
  if (success) return output;
  const isOtherVersion = v.is(v.object({ gridseek: integerSchema(PROTOCOL_VERSION + 1) }), value);
  throw new Breach(isOtherVersion ? 'version' : 'rubbish');
}
