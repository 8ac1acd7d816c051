import type { Presentation } from '../../core/display/presentation';
import type { State } from '../../core/game/rules';
import { describeRecordedFault, type Recording } from '../../replay/recording';
import { drawBoards } from './map';

/** The last lines of a finished game, the same in play and in a replay. */
export function endingLines(recording: Recording, presentation: Presentation, state: State): string[] {
  const {
    header,
    setup: { game },
  } = recording;
  return [
    ...(game.drawsMap ? drawBoards(presentation, state.view, header.player, 'all', state.secret) : []),
    ...describeRecordedFault(recording),
    ...presentation.narrator.ending(state, header.player),
    ...(game.mode ? [] : [`Points: ${state.view.outcome?.points}`]),
  ];
}
