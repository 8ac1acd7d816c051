import { DataError, UserError } from '../core/errors';
import type { Setup } from '../core/game';
import { optionText, override } from '../core/game/options';
import { setUp } from '../core/game/setup';
import type { Task } from '../core/host/task';
import { LIMITS } from '../core/limits';
import { grouped, quote } from '../core/text';
import { LINE_FEED, LineDecoder } from '../core/text/lines';
import { parseJson, parseWith } from '../core/text/schema';
import { findGame } from '../games';
import { readBodyLine, readHeader } from './line-schemas';
import { Recording, type Header } from './recording';

export interface Parsed {
  recording: Recording;
  /** The number of the last line, if a crash cut it short. The recording ends before it. */
  tornLine?: number;
  /** Whether it is plain UTF-8 and ends with a line break, so that lines can be added as it stands. */
  isAppendable: boolean;
}

/** Stored options pass the same checks as typed ones. One that a later release added keeps its default. */
export function setupOf({ game: name, mode, options }: Pick<Header, 'game' | 'mode' | 'options'>): Setup {
  const game = findGame(name, mode);
  const typed = Object.fromEntries(Object.entries(options).map(([key, value]) => [key, optionText(value)]));
  return setUp(game, game.checkOptions(override(game.optionSpecs, game.presets[0]!.options, typed)));
}

/** Reads a recording a line at a time, applying each turn so that it knows when the game has ended. */
function lineReader(headerText: string): { recording: Recording; read(text: string): void } {
  const stored = readHeader(headerText);
  const setup = setupOf(stored);
  const { game, options, rules } = setup;
  const schemas = game.schemas(options);
  const recording = new Recording({ ...stored, board: parseWith(schemas.board, stored.board) }, setup);
  const state = recording.stateAfter(0);

  function read(text: string): void {
    const line = readBodyLine(text);
    const expected = recording.turns.length + ('move' in line ? 1 : 0);
    if (line.turn !== expected) throw new DataError(`expected turn ${expected}, but found turn ${line.turn}`);
    if (line.ms < recording.elapsed) throw new DataError('the time runs backward');
    if (!('move' in line)) return recording.add(line);
    if (state.view.outcome) throw new DataError('a move follows the end of the game');
    if (rules.readMove(line.move) === undefined) throw new DataError(`${quote(line.move)} is not a move`);
    const events = line.events.map((event) => parseWith(schemas.event, event));
    recording.add({ ...line, events });
    recording.applyTurn(state, line.turn);
  }
  return { recording, read };
}

/** `size` is the bytes to expect, for its progress. Throws a DataError that names the damaged line. */
export function* parsing(chunks: Iterable<Uint8Array>, size: number): Task<Parsed> {
  const decoder = new LineDecoder(LIMITS.recordingLineLength, true);
  let reader: ReturnType<typeof lineReader> | undefined;
  let [lines, bytes, isUtf16, endsInBreak] = [0, 0, false, false];

  function read(text: string): void {
    lines++;
    if (text.trim() === '') return;
    try {
      if (text.length > LIMITS.recordingLineLength) {
        throw new DataError(`longer than the limit of ${grouped(LIMITS.recordingLineLength)} characters`);
      }
      if (reader) reader.read(text);
      else reader = lineReader(text);
    } catch (error) {
      throw error instanceof UserError ? new DataError(`line ${lines}: ${error.message}`) : error;
    }
  }

  for (const chunk of chunks) {
    decoder.push(chunk).forEach(read);
    isUtf16 ||= chunk.includes(0);
    endsInBreak = chunk.at(-1) === LINE_FEED;
    bytes += chunk.length;
    yield Math.min(1, bytes / size);
  }
  const [last = ''] = decoder.end();
  const isTorn = reader !== undefined && last.trim() !== '' && parseJson(last) === undefined;
  if (!isTorn) read(last);
  if (!reader) throw new DataError('the file is empty');
  return {
    recording: reader.recording,
    tornLine: isTorn ? lines + 1 : undefined,
    isAppendable: endsInBreak && !isUtf16,
  };
}
