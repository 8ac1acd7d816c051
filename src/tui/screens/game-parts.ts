// What the play, end and replay screens have in common, apart from their layout.
import type { Line } from '../../core/picture';
import type { Painter, Presentation } from '../../core/presentation';
import type { View } from '../../core/rules';
import { describeOptions } from '../../core/setup';
import { describeRecordedFault, type Recording } from '../../replay/recording';
import type { EffectFrame } from '../art/effects';
import type { Legend } from '../shell/screen';
import type { Shell } from '../shell/shell';
import type { Binding } from '../terminal/binding';
import type { Style } from '../terminal/canvas';
import type { BoardView } from '../widgets/board';
import type { GamePanels } from './game-layout';

export function gameHeading({ setup, header }: Recording): string {
  return `${setup.game.title} · ${header.daily ? `daily ${header.daily}` : describeOptions(setup.game, setup.options)} · ${header.player}`;
}

export function legendOf(
  { setup: { game } }: Pick<Recording, 'setup'>,
  painter: Painter,
  view: View,
  revealed: boolean,
): Legend {
  return { game, marks: painter.legend(revealed), portraits: painter.cast?.(view, revealed).portraits };
}

/** Where the user cannot reach the data folder, a key that hands them the recording. */
export function downloadBindings(
  { host: { files } }: Shell,
  recording: Recording,
  guard = (download: () => void) => download(),
): Binding[] {
  const run = () => guard(() => files?.download(`${recording.header.id}.jsonl`, recording.toText()));
  return files ? [{ keys: ['ctrl-s'], label: 'download', button: true, run }] : [];
}

/** The board and the inset of a duel, or the one board of any other game. `secret` reveals them. */
export function boardPanels(
  { header }: Recording,
  { painter, sides }: Presentation,
  {
    view,
    secret,
    effect,
    aside,
  }: { view: View; secret?: unknown; effect: EffectFrame | undefined; aside: string },
  extras: Partial<BoardView>,
): Pick<GamePanels, 'board' | 'inset' | 'cast'> {
  const isRevealed = secret !== undefined;
  const effectOn = (isInset: boolean) => (Boolean(effect?.effect.isInset) === isInset ? effect : undefined);
  const heading = sides?.heading(view, header.player);
  const inset = sides?.inset(view, header.player, secret);
  return {
    cast: painter.cast?.(view, isRevealed),
    board: {
      title: heading?.title ?? 'Grid',
      aside: { text: [heading?.aside, aside].filter(Boolean).join(' · ') },
      focused: true,
      view: {
        picture: painter.picture(view, secret),
        closeUp: painter.closeUp?.(view),
        effect: effectOn(false),
        name: heading?.title,
        ...extras,
        legend: [...painter.legend(isRevealed), ...(extras.legend ?? [])],
      },
    },
    inset: inset && {
      title: inset.title,
      aside: { text: inset.aside },
      factsTitle: inset.factsTitle,
      facts: painter.facts(view),
      view: { picture: inset.picture, cursor: inset.lastShot, effect: effectOn(true) },
    },
  };
}

/** A duel's last two shots, in sentences. */
export function newsLines(
  { turns, header }: Recording,
  { sides }: Presentation,
  view: View,
  turn = turns.length,
): (Line & Style)[] {
  return turns.slice(Math.max(0, turn - 2), turn).flatMap((line) => {
    const news = sides?.news(line.events, view, header.player);
    return news ? { ...news, bold: line.turn === turn } : [];
  });
}

/** Why a bot could not go on, if it could not. */
export function faultLines(recording: Recording): Line[] {
  return describeRecordedFault(recording).map((text, index) => ({ text, tone: index === 0 ? 'bad' : 'dim' }));
}

const AFTER_COPYING = {
  copied: 'Copied.',
  sent: 'Sent to the clipboard, if this terminal allows that. "gridseek daily" prints it too.',
  'shown instead': 'Not copied: this browser keeps the clipboard to itself.',
};

export function copyBinding(shell: Shell, lines: () => readonly string[]): Binding {
  const copy = async () => shell.notify(AFTER_COPYING[await shell.host.copy(lines().join('\n'))]);
  return { keys: ['y'], label: 'copy the result', run: () => shell.track(copy()) };
}
