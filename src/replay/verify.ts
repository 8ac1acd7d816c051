import { DataError } from '../core/errors';
import type { GameEvent } from '../core/game/rules';
import type { Task } from '../core/host/task';
import { quote } from '../core/text';
import type { Recording } from './recording';

/** Equality of plain data, whatever the order of its keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, (b as Record<string, unknown>)[key]))
  );
}

/**
 * Decides every move again, and throws a DataError where the recording differs. An answer from outside need only be possible.
 * Under another version of the rules it cannot, and says so by returning false.
 */
export function* verifying(recording: Recording): Task<boolean> {
  const { header, setup } = recording;
  if (header.rules !== setup.game.rulesVersion) return false;

  const match = recording.restartMatch();
  if (header.dealt && !isSame(header.board, setup.rules.deal(match.chance('deal')))) {
    throw new DataError('the board is not the one that the seed deals');
  }
  for (const { turn, move, events } of recording.turns) {
    const decided: GameEvent[] = [];
    const refusal = match.play(setup.rules.readMove(move), decided, events);
    if (refusal !== undefined) throw new DataError(`turn ${turn}: ${quote(move)} is not legal. ${refusal}`);
    if (!isSame(decided, events)) {
      throw new DataError(`turn ${turn}: the rules give ${quote(move)} another result than the recorded one`);
    }
    yield turn / recording.turns.length;
  }
  const result = recording.findNote('result');
  if (result && !(isSame(result.outcome, match.view.outcome) && result.moves === match.view.moves)) {
    throw new DataError('the recorded result is not the one that the moves lead to');
  }
  return true;
}
