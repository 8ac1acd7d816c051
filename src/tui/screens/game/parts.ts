// What the play, end and replay screens have in common, apart from their layout.
import type { Fact } from '../../../core/display/painter';
import type { Line } from '../../../core/display/picture';
import { boardsOf, isRevealed, type Presentation } from '../../../core/display/presentation';
import type { Game } from '../../../core/game';
import type { View } from '../../../core/game/rules';
import { describeOptions } from '../../../core/game/setup';
import { printable } from '../../../core/text';
import { describeRecordedFault, type Recording } from '../../../replay/recording';
import type { Moment } from '../../../replay/track';
import type { EffectFrame } from '../../art/effects';
import type { Legend } from '../../shell/screen';
import type { Shell } from '../../shell/shell';
import type { Binding } from '../../terminal/binding';
import type { Style } from '../../terminal/canvas';
import type { BoardView } from '../../widgets/board';
import { BEST_MOVE, BEST_MOVE_SWATCH } from '../../widgets/board/advice';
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
    cast: painter.cast?.(boards[0]!.view, revealed),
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

/** How a position is on show. `front` is the seat whose board is played on, and `secret` reveals them all. */
interface Showing {
  view: View;
  secret?: unknown;
  front?: number;
  effect: EffectFrame | undefined;
  /** What to write beneath each seat's board. */
  captions?: ((Line & Style) | undefined)[];
}

/** A position's boards, its cast, and the facts that those do not show. `extras` go on the front board. */
export function boardPanels(
  { header }: Recording,
  presentation: Presentation,
  showing: Showing,
  extras: Partial<BoardView>,
): Pick<GamePanels, 'boards' | 'front' | 'cast' | 'fleet'> & { facts: Fact[] } {
  const { painter } = presentation;
  const { front = 0, effect, captions } = showing;
  const shown = boardsOf(presentation, showing, header.player);
  const boards = shown.map(({ view, heading }, seat): BoardPanel => {
    const own: BoardView = {
      ...boardView(presentation, showing, seat),
      effect: effect?.seat === seat ? effect : undefined,
      caption: captions && [captions[seat] ?? { text: '' }],
      needsTitle: heading !== undefined,
      fleet: heading && painter.facts(view).filter(({ isInCast }) => isInCast),
    };
    const latest = view.moves > 0 ? own.picture.focus : undefined;
    const added =
      seat === front ? { ...extras, legend: [...own.legend!, ...(extras.legend ?? [])] } : { cursor: latest };
    return { ...(heading ?? { title: '' }), focused: seat === front, view: { ...own, ...added } };
  });
  const facts = painter.facts(shown[front]!.view);
  const cast = painter.cast?.(shown[front]!.view, showing.secret !== undefined);
  const hasPointer = extras.legend?.includes(BEST_MOVE);
  return {
    boards,
    front,
    cast: cast && hasPointer ? { ...cast, swatches: [...cast.swatches, BEST_MOVE_SWATCH] } : cast,
    fleet: facts.filter(({ isInCast }) => isInCast),
    facts: facts.filter(({ isInCast }) => !isInCast),
  };
}

/** In a game for several players, each seat's latest turn in a sentence. The very latest is bold. */
export function latestNews(
  { recording, position, state }: Moment,
  { seats }: Presentation,
): ((Line & Style) | undefined)[] {
  const { turns, header } = recording;
  return (seats?.names(header.player) ?? []).map((_, seat) => {
    let turn = position;
    while (turn > 0 && recording.seatOf(turn) !== seat) turn--;
    const news = turn > 0 ? seats!.news(turns[turn - 1]!.events, state.view, header.player) : undefined;
    return news && { ...news, bold: turn === position };
  });
}

export const seedOf = ({ header }: Recording): string => `seed ${printable(header.seed)}`;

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
