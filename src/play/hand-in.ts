import { causeOf, DataError, isExpected } from '../core/errors';
import { LIMITS } from '../core/limits';
import type { View } from '../core/rules';
import { describeOptions } from '../core/setup';
import type { Storage } from '../core/storage';
import { portion, type Task } from '../core/task';
import { printable, quote } from '../core/text';
import { parsing, type Parsed } from '../replay/parse';
import type { Recording } from '../replay/recording';
import { verifying } from '../replay/verify';
import { UNRANKED } from './ranking';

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

function seedProblem(
  { header, setup }: Recording,
  view: View,
  seed: string,
  wasDecided: boolean,
): string | null {
  if (header.seed !== seed) {
    // An unfinished game may still be ranked, and its seed would give its board away.
    return `it was played on ${view.outcome ? `the seed ${quote(header.seed)}` : 'another seed'}`;
  }
  if (!header.dealt || setup.rules.allDeals?.span === 1)
    return 'its board was given, and not dealt by the seed';
  return wasDecided
    ? null
    : `it was played under version ${header.rules} of the rules, so only its structure can be checked`;
}

/** Whatever is wrong with the file goes into the verdict. With a seed, the game must be one that it dealt. */
function* judging(storage: Storage, file: string, seed: string | undefined): Task<HandIn> {
  let verdict = { ...UNREAD_HAND_IN, file };
  try {
    const reading = parsing(storage.read(file, LIMITS.recordingBytes), storage.size(file) ?? 0);
    const parsed = yield* portion(reading, 0, 0.5);
    const { recording } = parsed;
    const { game, options } = recording.setup;
    const { player, gameNumber } = recording.header;
    verdict = { ...verdict, player, game: game.name, options: describeOptions(game, options), gameNumber };

    const wasDecided = yield* portion(verifyingWhole(parsed), 0.5, 1);
    const { view } = recording.stateAfter();
    const problem = seed === undefined ? null : seedProblem(recording, view, seed, wasDecided);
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
    };
  } catch (error) {
    if (!isExpected(error)) throw error;
    return { ...verdict, problem: printable(causeOf(error)) };
  }
}

export function* judgingAll(
  storage: Storage,
  files: readonly string[],
  seed: string | undefined,
): Task<HandIn[]> {
  const verdicts: HandIn[] = [];
  for (const [index, file] of files.entries())
    verdicts.push(
      yield* portion(judging(storage, file, seed), index / files.length, (index + 1) / files.length),
    );
  return verdicts;
}
