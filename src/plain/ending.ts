import type { Presentation } from '../core/presentation';
import type { State } from '../core/rules';
import type { Recording } from '../replay/recording';
import { drawMap } from './map';

/** The last lines of a finished game, the same in play and in a replay. */
export function endingLines(
  { header, setup }: Recording,
  { painter, narrator }: Presentation,
  state: State,
): string[] {
  const map = () => drawMap(painter.picture(state.view, state.secret), painter.legend(true), 'all');
  return [
    ...(setup.game.drawsMap ? map() : []),
    ...narrator.ending(state, header.player),
    `Points: ${state.view.outcome?.points}`,
  ];
}
