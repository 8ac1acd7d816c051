import { publicEvents } from '../../core/game/rules';
import { describeOptions } from '../../core/game/setup';
import { clockTime, count, printable } from '../../core/text';
import { noteSeen } from '../../play/live/ranking';
import { Pairing, type Side } from '../../replay/pairing';
import { describeRecordedFault, type Recording } from '../../replay/recording';
import type { DataFolder } from '../../store/data-folder';
import { listSavedGames, savedGamePath, summariseGame } from '../../store/saved-games';
import type { Console } from '../io/console';
import { endingLines } from './ending';

/** A rival's latest move, as its log has it. */
function rivalLine({ name, track, turns, made }: Side): string {
  const { game, options, rules } = track.recording.setup;
  const { move, events } = track.recording.turns[turns[made - 1]! - 1]!;
  const lines = game
    .present(options, 'plain')
    .narrator.log(rules.readMove(move), publicEvents(events), name, track.state.view);
  return `Beside it, ${name}: ${lines.map(({ text }) => text).join(' ')}`;
}

/** Every turn as the player saw it, so an unfinished game gives nothing away. */
export async function printReplay(
  console: Console,
  folder: DataFolder,
  recording: Recording,
  rival?: Recording,
): Promise<void> {
  const caution = noteSeen(folder, recording);
  if (caution !== undefined) console.note(caution);
  const { game, options } = recording.setup;
  const presentation = game.present(options, 'plain');
  const { narrator } = presentation;
  const name = recording.header.player;
  const names = presentation.seats?.names(name);
  const pairing = new Pairing(recording, rival);
  const { track } = pairing.own;
  const { view } = track.state;

  console.print([
    `${game.title} (${describeOptions(game, options)}), played by ${name}`,
    ...narrator.opening(view, { name, elapsed: 0 }),
  ]);
  for (const { turn, move, ms, events } of recording.turns) {
    const made = pairing.rival?.made;
    pairing.seek(turn);
    const lines = [
      `Turn ${recording.ownNumber(turn)}${names ? `, ${names[recording.seatOf(turn)]}` : ''}: ${move}`,
      ...narrator.tell(publicEvents(events), view, { name, elapsed: ms }),
      ...(pairing.rival && pairing.rival.made !== made ? [rivalLine(pairing.rival)] : []),
    ];
    await console.stream(`${lines.join('\n')}\n`);
  }
  const fault = describeRecordedFault(recording);
  console.print(
    view.outcome
      ? endingLines(recording, presentation, track.state)
      : fault.length > 0
        ? fault
        : ['The game is unfinished.'],
  );
  if (pairing.rival)
    console.print([`On the same board, ${pairing.rival.name} ${pairing.rival.result ?? 'did not finish'}.`]);
  if (caution === undefined) console.note(`Seed: ${printable(recording.header.seed)}`);
}

export async function printSavedGames(console: Console, folder: DataFolder): Promise<void> {
  const ids = listSavedGames(folder);
  if (ids.length === 0) console.note('There are no saved games yet.');
  for (const path of ids.map((id) => savedGamePath(folder, id))) {
    const summary = summariseGame(folder, path);
    const facts =
      'problem' in summary
        ? [`cannot be read: ${summary.problem}`]
        : [
            summary.header.game,
            summary.header.player,
            summary.outcome
              ? `${summary.outcome.ending}, ${count(summary.outcome.points, 'point')}`
              : 'unfinished',
            count(summary.turns, 'turn'),
            clockTime(summary.ms),
          ];
    await console.stream(`${[path, ...facts].map(printable).join('\t')}\n`);
  }
}
