import { UsageError } from '../../../core/errors';
import { menuSetup } from '../../../core/game/setup';
import { cleanName } from '../../../core/limits';
import { battleship } from '../../../games/battleship';
import { duel } from '../../../games/battleship/duel';
import { ABOUT_LINKS } from '../../../games/battleship/duel/narrator';
import { Link } from '../../../play/duel/link';
import { linkFor, linkOfGame } from '../../../play/duel/link/meetings';
import type { SavedLink } from '../../../play/duel/link/saved-link';
import { playerAndSeed, type LiveGame } from '../../../play/live/live-game';
import type { Meeting } from '../../../play/live/meeting';
import type { Shell } from '../../shell/shell';
import { behindDialog } from '../../shell/waiting';
import { exampleBoard } from '../../widgets/board/example';
import { FormScreen, type Form } from '../form';
import { NAME_FIELD } from '../form/options';
import { LobbyScreen, type Plans } from './lobby';

function linkOf({ folder, clock, host: { network }, settings }: Shell, saved: SavedLink): Link {
  if (!network) throw new UsageError('That duel is with another machine. Open the link that you were given.');
  return new Link({ folder, clock, network }, saved, playerAndSeed(settings).player);
}

/** `onOpen` comes just before the lobby, and not at all if the link cannot be opened. */
function openLobby(shell: Shell, link: Link, plans: Plans, live?: LiveGame, onOpen?: () => void): void {
  const open = async () => {
    await behindDialog(
      shell,
      link.role === 'host' ? 'Opening the link' : 'Calling',
      () => link.open(live),
      () => link.close(),
    );
    onOpen?.();
    const lobby = new LobbyScreen(shell, link, plans);
    shell.push(lobby);
    lobby.follow();
  };
  shell.track(open());
}

/** A page's first visitor has had no chance to give a name. */
function welcomeForm(shell: Shell, meeting: Meeting): Form {
  const values = { name: '' };
  const help =
    "For your friend to see. This is the host's own page, so a guest in a browser trusts the host.";
  const example = exampleBoard(menuSetup(battleship));
  return {
    title: `${duel.title} · You are invited to a duel`,
    action: 'Join',
    values,
    fields: () => [{ ...NAME_FIELD, help, placeholder: 'Guest' }],
    preview: () => example,
    about: () => [{ heading: duel.tagline, paragraphs: [ABOUT_LINKS] }],
    submit: () =>
      shell.replace({ screen: 'meet', meeting: { ...meeting, name: cleanName(values.name) || 'Guest' } }),
  };
}

/** Hosts or joins. Throws a UserError if the meeting cannot be had. */
export function meet(shell: Shell, meeting: Meeting & Plans, onOpen?: () => void): void {
  const { settings, folder, host } = shell;
  if (meeting.name) settings.remember({ name: meeting.name });
  if (host.network?.invitation !== undefined && settings.current.name === '')
    return shell.push(new FormScreen(welcomeForm(shell, meeting)));
  openLobby(shell, linkOf(shell, linkFor(folder, meeting)), meeting, undefined, onOpen);
}

/** Goes on with a resumed duel, and closes it if that cannot be done. */
export function meetAgain(shell: Shell, live: LiveGame): void {
  try {
    openLobby(shell, linkOf(shell, linkOfGame(shell.folder, live.recording.header)), {}, live);
  } catch (error) {
    live.close();
    throw error;
  }
}
