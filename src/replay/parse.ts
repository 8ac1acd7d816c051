import { DataError, UserError } from '../core/errors';
import { LIMITS } from '../core/limits';
import { LineDecoder } from '../core/lines';
import { optionText, override } from '../core/options';
import { parseWith } from '../core/schema';
import { setUp } from '../core/setup';
import type { Setup } from '../core/setup';
import { grouped, quote } from '../core/text';
import { findGame } from '../games';
import { parseJson, readBodyLine, readHeader } from './line-schemas';
import { Recording } from './recording';
import type { Header } from './recording';

export interface Parsed {
  recording: Recording;
  /** The number of the last line, if a crash cut it short. The recording ends before it. */
  tornLine?: number;
}

/** Stored options pass the same checks as typed ones. One that a later release added keeps its default. */
export function setupOf({ game: name, options }: Pick<Header, 'game' | 'options'>): Setup {
  const game = findGame(name);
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
    for (const event of events) rules.apply(state, event);
    recording.add({ ...line, events });
  }
  return { recording, read };
}

/** Throws a DataError that names the damaged line. */
export function parseRecording(bytes: Uint8Array): Parsed {
  const decoder = new LineDecoder(LIMITS.recordingLineLength);
  const complete = decoder.push(bytes);
  const unfinished = decoder.end();
  const lines = [...complete, ...unfinished];
  let reader: ReturnType<typeof lineReader> | undefined;

  for (const [index, text] of lines.entries()) {
    if (text.trim() === '') continue;
    const isTorn = index >= complete.length && parseJson(text) === undefined;
    if (reader && isTorn) return { recording: reader.recording, tornLine: index + 1 };
    try {
      if (text.length > LIMITS.recordingLineLength) {
        throw new DataError(`longer than the limit of ${grouped(LIMITS.recordingLineLength)} characters`);
      }
      if (reader) reader.read(text);
      else reader = lineReader(text);
    } catch (error) {
      throw error instanceof UserError ? new DataError(`line ${index + 1}: ${error.message}`) : error;
    }
  }
  if (!reader) throw new DataError('the file is empty');
  return { recording: reader.recording };
}
