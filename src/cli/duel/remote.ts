import { resolve } from 'node:path';
import { DataError, UsageError } from '../../core/errors';
import { printable } from '../../core/text';
import { systemClock } from '../../node/clock';
import { nodeNetwork } from '../../node/network';
import { closingAfter } from '../../plain/dialogue/play';
import { PlainLink } from '../../plain/duel/over-link';
import { Link } from '../../play/duel/link';
import { linkFor, linkOfGame } from '../../play/duel/link/meetings';
import { readLink } from '../../play/duel/link/saved-link';
import { playerAndSeed } from '../../play/live/live-game';
import type { Meeting } from '../../play/live/meeting';
import { summariseGame } from '../../store/saved-games';
import { SettingsStore } from '../../store/settings';
import type { Context } from '../context';
import { dataFolderOf } from '../data-folder';
import { openDashboard } from '../open-dashboard';

export async function meet(context: Context, meeting: Meeting): Promise<void> {
  if (!context.isPlain) return openDashboard(context, { screen: 'meet', meeting });
  const folder = dataFolderOf(context);
  const settings = new SettingsStore(folder);
  const { player } = playerAndSeed(settings, meeting.name);
  const link = new Link(
    { folder, clock: systemClock, network: nodeNetwork },
    linkFor(folder, meeting),
    player,
  );
  await closingAfter(
    () => link.close(),
    async () => {
      await link.open();
      await new PlainLink(context.console, link, settings).play(meeting);
    },
  );
}

/** With a path, the flags must agree with that game. They may give it another address. */
export async function meetAgain(
  context: Context,
  path: string | undefined,
  { role, address }: Partial<Meeting>,
): Promise<void> {
  if (path === undefined) return meet(context, { role: role!, address });
  const folder = dataFolderOf(context);
  const summary = summariseGame(folder, path);
  const refuse = (problem: string) => new DataError(printable(`${path}: ${problem}`));
  if ('problem' in summary) throw refuse(summary.problem);
  if (summary.outcome) throw refuse('that game is over: open it as a replay');
  const saved = linkOfGame(folder, summary.header);
  if (role !== undefined && role !== saved.role)
    throw new UsageError(
      `You were the ${saved.role} of that duel, so give --${saved.role === 'host' ? 'host' : 'join'} or neither.`,
    );
  const link = role === 'guest' ? readLink(address!) : undefined;
  if (link && link.secret !== saved.secret) throw new UsageError('That link is for another duel.');
  await meet(context, { role: saved.role, address: link?.address ?? address, resumes: resolve(path) });
}
