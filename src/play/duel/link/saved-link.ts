// What a side needs in order to go on after it was closed or killed. It is kept apart from the recording, so that a
// recording never gives a link away, and opening someone else's never makes this machine listen or connect.
import * as v from 'valibot';
import { causeOf, isExpected, UsageError } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import { printable, quote } from '../../../core/text';
import { linesIn } from '../../../core/text/lines';
import { optionsSchema, parseJson } from '../../../core/text/schema';
import type { DataFolder } from '../../../store/data-folder';
import { keySchema, nameSchema, statementSchema } from './messages';
import type { Role } from './seal';

const HEADING = { format: 'gridseek-link', version: 1 } as const;

const savedSchema = v.object({
  format: v.literal(HEADING.format),
  version: v.literal(HEADING.version),
  role: v.picklist(['host', 'guest']),
  /** The last part of the link. */
  secret: keySchema,
  /** Where the host listens, or the link that the guest calls. */
  address: v.string(),
  /** An ISO date and time. */
  opened: v.string(),
  /** The guest's key. A host has none until a guest has taken the seat. */
  seat: v.optional(keySchema),
  /** The guest has none until the host has been heard. */
  rules: v.optional(optionsSchema),
  friend: v.optional(nameSchema),
  said: statementSchema,
  heard: v.optional(statementSchema),
  /** This round's duel, once our fleet is placed. */
  duel: v.optional(
    v.object({ id: v.string(), path: v.string(), salt: keySchema, hasGivenUp: v.optional(v.boolean()) }),
  ),
});

export type SavedLink = v.InferOutput<typeof savedSchema>;

export function newLink(facts: Pick<SavedLink, 'role' | 'secret' | 'address' | 'seat' | 'rules'>): SavedLink {
  return { ...HEADING, ...facts, opened: new Date().toISOString(), said: { round: 0 } };
}

/** Throws a UsageError unless the text is a link that a host could have shown. */
export function readLink(text: string): { address: string; secret: string } {
  const trimmed = text.trim();
  const whole = /^\w+:\/\//.test(trimmed) ? trimmed : `http://${trimmed}`;
  const [, address, secret] = /^(https?:\/\/[^\s?#]+\/([a-z0-9]{20}))\/?(?:[?#].*)?$/.exec(whole) ?? [];
  if (address === undefined || secret === undefined)
    throw new UsageError(
      `${quote(trimmed, 80)} is not a link to a duel. Give all of what the host was shown: it ends in 20 letters and digits.`,
    );
  return { address, secret };
}

/** Whether the friend has this round's result. */
export function isSettled({ said, heard }: SavedLink): boolean {
  return (
    heard !== undefined && (heard.round > said.round || (heard.round === said.round && heard.isOver === true))
  );
}

/** The two ends of one link may share a folder. */
const pathOf = ({ storage }: DataFolder, { role, secret }: SavedLink) =>
  storage.pathOf('links', `${role}-${secret}.json`);

/** Returns why it could not be kept, if it could not. */
export function saveLink(folder: DataFolder, saved: SavedLink): string | undefined {
  return problemIn(() => folder.storage.replace(pathOf(folder, saved), `${JSON.stringify(saved)}\n`));
}

export function forgetLink(folder: DataFolder, saved: SavedLink): void {
  problemIn(() => folder.storage.remove(pathOf(folder, saved)));
}

function problemIn(work: () => void): string | undefined {
  try {
    return void work();
  } catch (error) {
    if (!isExpected(error)) throw error;
    return printable(causeOf(error));
  }
}

/** The newest first. One that cannot be read is left out. */
export function savedLinks({ storage }: DataFolder, role?: Role): SavedLink[] {
  const read = (name: string) => {
    try {
      const [line = ''] = linesIn(
        storage.read(storage.pathOf('links', name), LIMITS.storedFileBytes),
        Infinity,
      );
      const { success, output } = v.safeParse(savedSchema, parseJson(line));
      return success ? output : [];
    } catch (error) {
      if (!isExpected(error)) throw error;
      return [];
    }
  };
  return storage
    .list(storage.pathOf('links'))
    .filter((name) => name.endsWith('.json') && name.startsWith(role ?? ''))
    .flatMap(read)
    .sort((a, b) => Date.parse(b.opened) - Date.parse(a.opened));
}
