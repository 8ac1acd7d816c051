import * as v from 'valibot';
import { DataError } from '../core/errors';
import { LIMITS } from '../core/limits';
import { isMisdecoded, SAVE_AS_UTF8 } from '../core/text/lines';
import {
  dateSchema,
  idSchema,
  integerSchema,
  optionsSchema,
  outcomeSchema,
  parseJson,
  parseWith,
  textSchema,
} from '../core/text/schema';
import { LONGEST_REMARK, RECORDING_FORMAT, NEWEST_VERSION, type BodyLine, type Header } from './recording';

const reason = textSchema(200);
const remark = textSchema(LONGEST_REMARK);

const headerSchema = v.object({
  format: v.literal(RECORDING_FORMAT),
  version: integerSchema(1, NEWEST_VERSION),
  rules: integerSchema(1),
  game: v.string(),
  mode: v.optional(textSchema(40)),
  id: idSchema,
  seed: v.pipe(v.string(), v.maxLength(LIMITS.seedLength)),
  gameNumber: integerSchema(),
  player: textSchema(2 * LIMITS.nameLength),
  started: v.pipe(v.string(), v.isoTimestamp()),
  daily: v.optional(dateSchema),
  unranked: v.nullable(reason),
  options: optionsSchema,
  dealt: v.boolean(),
  board: v.unknown(),
});

const progress = { turn: integerSchema(), ms: integerSchema() };

const turnSchema = v.object({
  turn: progress.turn,
  move: textSchema(100),
  ms: progress.ms,
  events: v.pipe(v.array(v.looseObject({ type: v.string() })), v.nonEmpty()),
});

const noteSchema = v.variant('note', [
  v.object({ note: v.literal('unranked'), reason, ...progress }),
  v.object({ note: v.picklist(['piped', 'closed']), ...progress }),
  v.object({ note: v.literal('fault'), cause: remark, stderr: v.array(remark), ...progress }),
  v.object({ note: v.literal('foul'), cause: remark, ...progress }),
  v.object({ note: v.literal('result'), outcome: outcomeSchema, moves: integerSchema(), ...progress }),
]);

export function readHeader(text: string): Header {
  const value = parseJson(text);
  if (!v.is(v.object({ format: v.literal(RECORDING_FORMAT), version: v.number() }), value)) {
    throw new DataError(
      isMisdecoded(text) && text.slice(0, 2).includes('{')
        ? SAVE_AS_UTF8
        : 'this is not a gridseek recording',
    );
  }
  if (value.version > NEWEST_VERSION) {
    throw new DataError(
      `a newer gridseek wrote this recording (format version ${value.version}): upgrade to open it`,
    );
  }
  return parseWith(headerSchema, value);
}

/** Checks what every game's lines share. The events are left to the game's own schema. */
export function readBodyLine(text: string): BodyLine {
  const value = parseJson(text);
  if (typeof value !== 'object' || value === null) throw new DataError('this line is damaged');
  return 'note' in value ? parseWith(noteSchema, value) : parseWith(turnSchema, value);
}
