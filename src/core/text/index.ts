import { distance } from 'fastest-levenshtein';
import { UsageError } from '../errors';

// Control characters, and the marks that break lines or reverse the direction of what follows.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text from outside safe to print: nothing in it can steer a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '');
}

/** Someone's text for use in a message: quoted, printable and short. */
export function quote(text: string, limit = 40): string {
  const characters = [...printable(text.slice(0, limit * 4))];
  return `"${characters.slice(0, limit).join('')}${characters.length > limit ? '...' : ''}"`;
}

/** Typed words ignore letter case and surplus spaces. */
export function normalise(text: string): string {
  return text.trim().replace(/\s+/g, ' ').toLowerCase();
}

/** Whether a typed line asks to leave, which every prompt understands. */
export const asksToQuit = (line: string): boolean => ['quit', 'exit'].includes(normalise(line));

/** A sentence to append that offers the nearest choice, or nothing if none is near. */
export function didYouMean(word: string, choices: readonly string[]): string {
  if (word.length > 40) return '';
  const gap = (choice: string) => (word.length > 1 && choice.startsWith(word) ? 1 : distance(word, choice));
  const [nearest] = choices.toSorted((a, b) => gap(a) - gap(b));
  const isNear = nearest !== undefined && gap(nearest) <= Math.max(2, nearest.length / 3);
  return isNear && gap(nearest) < word.length ? ` Did you mean "${nearest}"?` : '';
}

/** Finds an item by a typed name, or refuses with the nearest one and the whole list. */
export function pickByName<T extends { name: string }>(kind: string, typed: string, items: readonly T[]): T {
  const name = normalise(typed);
  const found = items.find((item) => item.name === name);
  if (found) return found;
  const names = items.map((item) => item.name);
  throw new UsageError(
    `There is no ${kind} called ${quote(typed)}.${didYouMean(name, names)} Choose from: ${names.join(', ')}.`,
  );
}

/** Groups thousands by hand, because starting Intl costs more than a whole `search`. */
export function grouped(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(amount)} ${amount === 1 ? noun : plural}`;
}

export function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** With its article: "a 25%", "an 80%". */
export function aPercent(share: number): string {
  return `${/^(8|11%|18%)/.test(percent(share)) ? 'an' : 'a'} ${percent(share)}`;
}

export function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A duration as `01:12`, or `1:01:12` from an hour on. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const twoDigits = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  const hours = seconds >= 3600 ? `${Math.floor(seconds / 3600)}:` : '';
  return `${hours}${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** Such as `12-25 09:41`, in the user's time zone. */
export function localTime(isoTimestamp: string): string {
  const date = new Date(isoTimestamp);
  const [month, day, hours, minutes] = [
    date.getMonth() + 1,
    date.getDate(),
    date.getHours(),
    date.getMinutes(),
  ].map((value) => String(value).padStart(2, '0'));
  return `${month}-${day} ${hours}:${minutes}`;
}
