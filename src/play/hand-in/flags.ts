// What a teacher should look into. A flag proves nothing, and so fails nothing.
import type { State } from '../../core/game/rules';
import { grouped } from '../../core/text';
import type { Recording } from '../../replay/recording';

const PAST_BELIEF = 10_000;
/** Two players may well take the same short route. */
const FEWEST_TURNS_ALIKE = 20;

export function luckFlags({ setup: { game, options } }: Recording, state: State): string[] {
  return (game.oddsOfKnowing?.(options, state) ?? 0) >= PAST_BELIEF
    ? [`luck past belief: fair play is this lucky in under 1 game of ${grouped(PAST_BELIEF)}`]
    : [];
}

/** Two files that share one of these are one game. The board is in each, so two players of one game share none. */
export function fingerprintsOf(recording: Recording): string[] {
  const { header, turns } = recording;
  // Two players who laid the same fleet differ only in who moved first.
  const board = JSON.stringify([header.game, header.board, recording.seatOf(1)]);
  const moves = turns.map(({ move }) => move).join();
  // A person's pace, to the millisecond, is never repeated. A program's may be.
  const isPaced = turns.length > 1 && turns.at(-1)!.ms >= 1000;
  return [
    `${board} id ${header.id}`,
    ...(turns.length >= FEWEST_TURNS_ALIKE ? [`${board} moves ${moves}`] : []),
    ...(isPaced ? [`${board} pace ${moves} ${turns.map(({ ms }) => ms).join()}`] : []),
  ];
}

/** For each file, another that is the same game, if there is one. */
export function twinsAmong(fingerprints: readonly (readonly string[])[]): (number | undefined)[] {
  const owners = new Map<string, number[]>();
  fingerprints.forEach((prints, file) => {
    for (const print of prints) (owners.get(print) ?? owners.set(print, []).get(print)!).push(file);
  });
  return fingerprints.map((prints, file) =>
    prints.flatMap((print) => owners.get(print)!.slice(0, 2)).find((other) => other !== file),
  );
}
