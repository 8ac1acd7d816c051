import { causeOf, DataError, isExpected } from '../../core/errors';
import type { View } from '../../core/game/rules';
import { describeOptions } from '../../core/game/setup';
import type { Storage } from '../../core/host/storage';
import { portion, type Task } from '../../core/host/task';
import { LIMITS } from '../../core/limits';
import { printable } from '../../core/text';
import { parsing, type Parsed } from '../../replay/parse';
import type { Recording } from '../../replay/recording';
import { verifying } from '../../replay/verify';
import { UNRANKED } from '../live/ranking';
import { fingerprintsOf, luckFlags, twinsAmong } from './flags';
import { problemWith, type SetTask } from './task';

/** What `replay --verify` makes of one file. Whatever the file could not show is null. */
export interface HandIn {
  file: string;
  player: string | null;
  game: string | null;
  /** In few words: the nearest preset, and how they differ from it. */
  options: string | null;
  /** Which of its seed's deals it was. A person's game is the first. */
  gameNumber: number | null;
  /** The game's word for its ending, or `unfinished`, or `fault`. */
  result: string | null;
  won: boolean | null;
  moves: number | null;
  points: number | null;
  seconds: number | null;
  help: string[];
  /** Whether every move was decided again, or only the file's structure could be checked. */
  checked: 'rules' | 'structure' | null;
  /** Whether the result stands. */
  ok: boolean;
  problem: string | null;
  /** Why a teacher should look at it, though it may stand. */
  flags: string[];
}

/** For a file that cannot be read. Its keys are in the order of the CSV's columns. */
export const UNREAD_HAND_IN: HandIn = {
  file: '',
  player: null,
  game: null,
  options: null,
  gameNumber: null,
  result: null,
  won: null,
  moves: null,
  points: null,
  seconds: null,
  help: [],
  checked: null,
  ok: false,
  problem: null,
  flags: [],
};

/** Throws a DataError unless the file is whole and its moves follow the rules. False if only its structure could be checked. */
export function* verifyingWhole({ recording, tornLine }: Parsed): Task<boolean> {
  if (tornLine) throw new DataError(`line ${tornLine} is cut short; resuming the game drops that line`);
  return yield* verifying(recording);
}

export function endingOf(recording: Recording, { outcome }: View): string {
  return outcome?.ending ?? (recording.findNote('fault') ? 'fault' : 'unfinished');
}

/** A given seed is no help: it is how a class gets the same board. */
function helpIn({ header, lines, setup: { game, options } }: Recording, view: View): string[] {
  const noted = lines.flatMap((line) => {
    if (!('note' in line)) return [];
    return line.note === 'unranked' ? line.reason : line.note === 'piped' ? 'moves came through a pipe' : [];
  });
  const help = [
    header.unranked === UNRANKED.seeded ? undefined : header.unranked,
    ...noted,
    game.ranking.objection?.(options, view),
    game.ranking.wasHelped?.(view) ? 'hints were used' : undefined,
  ];
  return [...new Set(help.filter((item) => typeof item === 'string'))];
}

/** Whatever is wrong with the file goes into the verdict. */
function* judging(storage: Storage, file: string, task: SetTask): Task<HandIn & { fingerprints?: string[] }> {
  let verdict = { ...UNREAD_HAND_IN, file };
  try {
    const reading = parsing(storage.read(file, LIMITS.recordingBytes), storage.size(file) ?? 0);
    const parsed = yield* portion(reading, 0, 0.5);
    const { recording } = parsed;
    const { game, options } = recording.setup;
    const { player, gameNumber } = recording.header;
    verdict = { ...verdict, player, game: game.name, options: describeOptions(game, options), gameNumber };

    const wasDecided = yield* portion(verifyingWhole(parsed), 0.5, 1);
    const state = recording.stateAfter();
    const { view } = state;
    const problem = problemWith(recording, view, task, wasDecided) ?? null;
    const mayBeFlagged = task.seed !== undefined && wasDecided;
    return {
      ...verdict,
      result: endingOf(recording, view),
      won: view.outcome?.won ?? false,
      moves: view.moves,
      points: view.outcome?.points ?? null,
      seconds: recording.elapsed / 1000,
      help: helpIn(recording, view),
      checked: wasDecided ? 'rules' : 'structure',
      ok: problem === null,
      problem,
      ...(mayBeFlagged && { flags: luckFlags(recording, state), fingerprints: fingerprintsOf(recording) }),
    };
  } catch (error) {
    if (!isExpected(error)) throw error;
    return { ...verdict, problem: printable(causeOf(error)) };
  }
}

export function* judgingAll(storage: Storage, files: readonly string[], task: SetTask): Task<HandIn[]> {
  const verdicts: HandIn[] = [];
  const prints: string[][] = [];
  for (const [index, file] of files.entries()) {
    const judged = portion(judging(storage, file, task), index / files.length, (index + 1) / files.length);
    const { fingerprints = [], ...verdict } = yield* judged;
    verdicts.push(verdict);
    prints.push(fingerprints);
  }
  return twinsAmong(prints).map((twin, index) => {
    const verdict = verdicts[index]!;
    if (twin === undefined) return verdict;
    return { ...verdict, flags: [printable(`the same game as ${files[twin]}`), ...verdict.flags] };
  });
}
