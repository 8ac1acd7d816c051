// The ways to come by a link: hosting, joining, and going on with one.
import { DataError } from '../../../core/errors';
import type { Header } from '../../../replay/recording';
import type { DataFolder } from '../../../store/data-folder';
import { summariseGame } from '../../../store/saved-games';
import { SettingsStore } from '../../../store/settings';
import { playerAndSeed } from '../../live/live-game';
import type { Meeting } from '../../live/meeting';
import type { DuelRequest } from '../start';
import { Link } from '.';
import { isSettled, newLink, readLink, savedLinks, type SavedLink } from './saved-link';
import { randomKey } from './seal';

/** A hundred bits, and still few enough to type. */
const KEY_LENGTH = 20;

/** Every address of this machine, and any free port. */
const ANY_ADDRESS = '0.0.0.0:0';

/** A link that has been joined before is taken up where it was left, even at another address. Throws a UsageError if it is no link. */
function joining(folder: DataFolder, text: string): SavedLink {
  const { address, secret } = readLink(text);
  const known = savedLinks(folder, 'guest').find((saved) => saved.secret === secret);
  return known
    ? { ...known, address }
    : newLink({ role: 'guest', secret, address, seat: randomKey(KEY_LENGTH) });
}

/** One whose result the friend has still to hear counts as unfinished. Throws a DataError if there is none. */
function lastHosted(folder: DataFolder): SavedLink {
  const saved = savedLinks(folder, 'host').find((link) => !link.said.isOver || !isSettled(link));
  if (!saved) throw new DataError('There is no unfinished duel that you were hosting.');
  return saved;
}

/** Throws a UserError if there is no such link. */
export function linkFor(folder: DataFolder, { role, address, setup, resumes }: Meeting): SavedLink {
  if (setup)
    return newLink({
      role,
      secret: randomKey(KEY_LENGTH),
      address: address ?? ANY_ADDRESS,
      rules: setup.options,
    });
  const summary = resumes === undefined ? undefined : summariseGame(folder, resumes);
  if (summary && 'header' in summary) {
    const saved = linkOfGame(folder, summary.header);
    return { ...saved, address: address ?? saved.address, duel: { ...saved.duel!, path: resumes! } };
  }
  if (role === 'guest') return joining(folder, address ?? '');
  const saved = lastHosted(folder);
  return { ...saved, address: address ?? saved.address };
}

/** Throws a DataError if the duel was not played from this data folder. */
export function linkOfGame(folder: DataFolder, { id }: Header): SavedLink {
  const saved = savedLinks(folder).find((link) => link.duel?.id === id);
  if (!saved)
    throw new DataError(
      'That duel is with another machine, and goes on only from the data folder in which it began.',
    );
  return saved;
}

/** This round's duel, which has all but our fleet. The two must have met. */
export function requestFor(link: Link, settings: SettingsStore, meeting: Partial<Meeting>): DuelRequest {
  return {
    setup: link.setup!,
    ...playerAndSeed(settings, undefined, meeting.seed),
    recordTo: meeting.recordTo,
  };
}

/** What to tell a host about its links, once the first has been shown. */
export function describeLinks([first = '', ...others]: readonly string[]): string[] {
  const isLocal = /^http:\/\/(127\.|localhost:|\[::1\])/.test(first);
  const origins = others.map((link) => link.split('/')[2]);
  return [
    'Give your friend this link, to open in any browser or with: gridseek play battleship --join LINK',
    isLocal
      ? 'It works only on this machine, or through a tunnel to it.'
      : 'It works wherever your friend can reach this machine, as on the same Wi-Fi.',
    ...(origins.length > 0 ? [`This machine is also at ${origins.join(' and ')}.`] : []),
  ];
}
