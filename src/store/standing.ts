import { causeOf, DataError } from '../core/errors';
import type { State } from '../core/rules';
import type { Recording } from '../replay/recording';
import type { DataFolder } from './data-folder';
import type { Places } from './score-table';
import { enterScore } from './scores';

const ORDINALS = ['', '1st', '2nd', '3rd', '4th', '5th'];

function describePlaces({ best, fastest }: Places): string {
  const places = [best && `${ORDINALS[best]} best`, fastest && `${ORDINALS[fastest]} fastest`].filter(
    Boolean,
  );
  return places.length > 0 ? `High score: ${places.join(' and ')}.` : 'Not among the five best or fastest.';
}

/** Enters a finished game in the score tables if it belongs there, and says in a sentence where it stands. */
export function rankGame(folder: DataFolder, recording: Recording, state: State): string {
  const { game, options } = recording.setup;
  const { view } = state;
  const objection = recording.objection(state);
  if (objection !== undefined) return `Unranked: ${objection}.`;
  if (!view.outcome?.won) return 'Only a win enters the score tables.';

  const { ranking } = game;
  const timed = recording.turns.find(({ events }) => events.some((event) => ranking.stopsClock?.(event)));
  const entry = {
    id: recording.header.id,
    name: recording.header.player,
    points: view.outcome.points,
    moves: view.moves,
    seconds: (timed ?? recording.turns.at(-1)!).ms / 1000,
    tieBreak: ranking.tieBreak(state),
    date: new Date().toISOString(),
  };
  const mayBeFastest = !recording.findNote('piped') && !ranking.wasHelped?.(view);
  try {
    const table = { game: game.name, options: ranking.tableOptions(options) };
    return describePlaces(enterScore(folder, table, entry, mayBeFastest));
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    return `The score could not be saved: ${causeOf(error)}.`;
  }
}
