// What the play, end and replay screens have in common, apart from their layout.
import type { Fact } from '../../../core/display/painter';
import type { Line } from '../../../core/display/picture';
import { boardsOf, isRevealed, type Presentation } from '../../../core/display/presentation';
import type { Game } from '../../../core/game';
import type { View } from '../../../core/game/rules';
import { describeOptions } from '../../../core/game/setup';
import { describeRecordedFault, type Recording } from '../../../replay/recording';
import type { Moment } from '../../../replay/track';
import type { EffectFrame } from '../../art/effects';
import type { Legend } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Style } from '../../terminal/canvas';
import type { BoardView } from '../../widgets/board';
import { boardView, type BoardPanel } from '../../widgets/board/boards';
import type { GamePanels } from './panels';

export function gameHeading({ setup, header }: Recording): string {
  return `${setup.game.title} · ${header.daily ? `daily ${header.daily}` : describeOptions(setup.game, setup.options)} · ${header.player}`;
}

export function legendOf(
  game: Game,
  presentation: Presentation,
  state: { view: View; secret?: unknown },
): Legend {
  const boards = boardsOf(presentation, state);
  const { painter } = presentation;
  const revealed = isRevealed(boards);
  return {
    game,
    marks: painter.legend(revealed),
    portraits: painter.cast?.(boards[0]!.view, revealed).portraits,
  };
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

/** How a position is on show. `front` is the seat whose board is the large one, and `secret` reveals them all. */
interface Showing {
  view: View;
  secret?: unknown;
  front?: number;
  effect: EffectFrame | undefined;
  aside: string[];
}

/** A position's boards, its facts and its cast. `extras` go on the large board. */
export function boardPanels(
  { header }: Recording,
  presentation: Presentation,
  showing: Showing,
  extras: Partial<BoardView>,
): Pick<GamePanels, 'boards' | 'cast'> & { facts: Fact[] } {
  const { painter } = presentation;
  const { front = 0, effect, aside } = showing;
  const boards = boardsOf(presentation, showing, header.player);
  const { view: frontView, heading } = boards[front]!;
  const facts = painter.facts(frontView);
  const viewOf = (seat: number) => ({
    ...boardView(presentation, showing, seat),
    effect: effect?.seat === seat ? effect : undefined,
  });

  const view = viewOf(front);
  const large: BoardPanel = {
    title: heading?.title ?? 'Grid',
    aside: [heading?.aside ?? '', ...aside],
    focused: true,
    view: { ...view, name: heading?.title, ...extras, legend: [...view.legend!, ...(extras.legend ?? [])] },
  };
  const small = boards.flatMap((board, seat): BoardPanel[] => {
    if (seat === front) return [];
    const other = viewOf(seat);
    const list = { title: heading!.factsTitle, facts: facts.filter(({ isInCast }) => isInCast) };
    return [
      {
        ...board.heading!,
        list,
        view: { ...other, cursor: board.view.moves > 0 ? other.picture.focus : undefined },
      },
    ];
  });
  return { boards: [large, ...small], facts, cast: painter.cast?.(frontView, showing.secret !== undefined) };
}

/** In a game for several players, the last two turns in sentences. */
export function newsLines({ recording, position, state }: Moment, { seats }: Presentation): (Line & Style)[] {
  return recording.turns.slice(Math.max(0, position - 2), position).flatMap(({ events, turn }) => {
    const news = seats?.news(events, state.view, recording.header.player);
    return news ? { ...news, bold: turn === position } : [];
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
