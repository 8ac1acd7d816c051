import { DataError, UsageError } from '../core/errors';
import type { Setup } from '../core/game';
import { aboutFile, tooLarge } from '../core/host/storage';
import { LIMITS } from '../core/limits';
import { grouped } from '../core/text';
import { linesOf } from '../core/text/lines';
import { InputParser } from '../games/battleship/rules/input';
import type { BattleshipOptions, Layout } from '../games/battleship/rules/types';

export interface InputGame {
  gameNumber: number;
  board: Layout;
}

export interface InputSource {
  /** For messages. */
  name: string;
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
  /** Awaited between games, so that keys and signals get their turn. It may stop the reading by throwing. */
  pause(): Promise<void>;
}

/** The Battleship assignment's input file, read as a stream. */
export class InputFile {
  badGames = 0;

  constructor(
    private readonly source: InputSource,
    private readonly options: BattleshipOptions,
    private readonly report: (message: string) => void,
  ) {}

  /** Throws a UsageError unless the game is Battleship. */
  static forSetup(
    source: InputSource,
    { game, options }: Setup,
    report: (message: string) => void,
  ): InputFile {
    if (game.name !== 'battleship')
      throw new UsageError(`Input files hold games of Battleship, not of ${game.title}.`);
    return new InputFile(source, options as BattleshipOptions, report);
  }

  /** The good games. Bad ones and skipped lines are reported. Throws a DataError if there is no game at all. */
  async *games(): AsyncGenerator<InputGame> {
    const parser = new InputParser(this.options);
    let [lines, games] = [0, 0];
    try {
      for await (const text of linesOf(this.bytes(), LIMITS.inputLineLength)) {
        lines++;
        if (text.length > LIMITS.inputLineLength) {
          throw new DataError(
            `line ${lines} is longer than the limit of ${grouped(LIMITS.inputLineLength)} characters`,
          );
        }
        for (const entry of parser.read(text)) {
          if ('note' in entry) {
            this.report(`line ${lines}: ${entry.note}`);
            continue;
          }
          games++;
          if ('layout' in entry) {
            yield { gameNumber: entry.game, board: entry.layout };
            await this.source.pause();
          } else {
            this.badGames++;
            this.report(`line ${lines}, game ${entry.game}: ${entry.problem}`);
          }
        }
      }
      if (games === 0) throw new DataError('there is no game in it');
    } catch (error) {
      throw aboutFile(this.source.name, error);
    }
  }

  async allGames(): Promise<InputGame[]> {
    const games: InputGame[] = [];
    for await (const game of this.games()) {
      if (games.push(game) > LIMITS.inputGamesHeld) {
        throw new DataError(`A benchmark takes at most ${grouped(LIMITS.inputGamesHeld)} games from a file.`);
      }
    }
    if (games.length === 0) throw new DataError('Every game in the input file is bad.');
    return games;
  }

  private async *bytes(): AsyncGenerator<Uint8Array> {
    const limit = LIMITS.inputFileBytes;
    let total = 0;
    for await (const chunk of this.source.chunks) {
      total += chunk.length;
      if (total > limit) throw tooLarge(limit);
      yield chunk;
      await this.source.pause();
    }
  }
}
