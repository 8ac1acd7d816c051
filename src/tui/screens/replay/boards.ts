import type { Colour } from '../../../core/display/palette';
import { viewFrom } from '../../../core/display/presentation';
import type { Heat } from '../../../core/game/strategy';
import type { Side } from '../../../replay/pairing';
import { isError } from '../../../replay/review';
import type { EffectFrame } from '../../art/effects';
import type { Theme } from '../../terminal/theme';
import type { BoardView } from '../../widgets/board';
import { BEST_MOVE, pointerAt } from '../../widgets/board/advice';
import { boardView, type BoardPanel } from '../../widgets/board/boards';
import type { Viewport } from '../../widgets/board/viewport';
import type { ReplayModel } from './model';

/** A side has one colour, on its board's title and on its curve. */
export const colourOf = (theme: Theme, place: number): Colour =>
  place === 0 ? theme.player : theme.tones.good;

/** What a side's player could know before a mistake that has just been made, and a better move. */
function mistakeShown(model: ReplayModel, side: Side): Partial<BoardView> | undefined {
  const { graded, mover, review, recording } = model;
  if (side !== mover || !graded || !isError(graded)) return undefined;
  const { presentation, seat } = side;
  const before = viewFrom(presentation, recording.stateAfter(graded.turn - 1).view, seat);
  const spot = presentation.painter.spotOf(recording.setup.rules.readMove(graded.best), before);
  return { heat: review!.heatBefore(graded.turn), pointer: pointerAt(spot) };
}

/** While the secrets are hidden, what is known takes their place. */
function heatOf(model: ReplayModel, side: Side): Heat | undefined {
  if (model.belief && side.seat > 0) return model.belief.heatAt(side.track.state.view);
  const next = side.turns[side.made];
  return model.isRevealed || next === undefined ? undefined : model.reviewOf(side)?.heatBefore(next);
}

export interface Showing {
  viewport: Viewport;
  /** One for each board. */
  effects: readonly (EffectFrame | undefined)[];
  /** Mistakes would only flicker past. */
  isPlaying: boolean;
}

export function replayBoards(
  model: ReplayModel,
  theme: Theme,
  { viewport, effects, isPlaying }: Showing,
): BoardPanel[] {
  const { sides } = model.pairing;
  return sides.map((side, place) => {
    const { track, presentation, seat, name, result } = side;
    const mistake = isPlaying ? undefined : mistakeShown(model, side);
    // A mistake is judged by what was known, so its board keeps the secrets.
    const board = boardView(
      presentation,
      model.isRevealed && !mistake ? track.state : { view: track.state.view },
      seat,
    );
    const effect = effects[place];
    return {
      title: name,
      titleStyle: { colour: colourOf(theme, place) },
      aside: result,
      view: {
        ...board,
        // With two boards there is no room to spare, and the help has the legend.
        legend: sides.length > 1 ? [] : [...board.legend!, BEST_MOVE],
        closeUp: place === 0 ? board.closeUp : undefined,
        cursor: presentation.controls.aims && side.made > 0 ? board.picture.focus : undefined,
        effect: effect?.seat === seat ? effect : undefined,
        heat: heatOf(model, side),
        viewport,
        mayShrink: sides.length > 1,
        needsTitle: true,
        ...mistake,
      },
    };
  });
}
