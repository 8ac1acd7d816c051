import type { Narrator } from '../../core/presentation';
import { publicEvents } from '../../core/rules';
import type { Recording } from '../../replay/recording';
import type { LogEntry } from './log';

/** The move log's entry for a recorded turn, from its public events alone. */
export function turnEntry({ turns, setup, header }: Recording, narrator: Narrator, index: number): LogEntry {
  const { turn, move, events } = turns[index]!;
  return {
    label: String(turn),
    lines: narrator.log(setup.rules.readMove(move), publicEvents(events), header.player),
  };
}
