import type { Setup } from '../core/game';
import { Match, startMatch } from '../core/game/match';
import type { Options } from '../core/game/options';
import { chanceOf } from '../core/game/random';
import type { GameEvent, Outcome, State } from '../core/game/rules';
import { Checkpoints } from './checkpoints';

export const RECORDING_FORMAT = 'gridseek-recording';
/**
 * Each version only adds to the last, so one reader takes them all. Version 2 brought modes, daily boards, house rules
 * and faults. Version 3 brought answers from outside, and salvos.
 */
export const NEWEST_VERSION = 3;
/** A game that needs no more is written in this one, so that older programs can read it. */
const USUAL_VERSION = 2;

/** Of a fault's cause, and of each line of a bot's stderr. */
export const LONGEST_REMARK = 1000;

/** A recording's first line. */
export interface Header {
  format: typeof RECORDING_FORMAT;
  version: number;
  rules: number;
  id: string;
  game: string;
  /** Missing for the game's usual way of play. */
  mode?: string;
  options: Options;
  seed: string;
  gameNumber: number;
  player: string;
  /** An ISO date and time. */
  started: string;
  /** The date, in a try at a daily board. */
  daily?: string;
  /** Why the game was unranked from the start, if it was. */
  unranked: string | null;
  /** Whether the board came from the seed, and not from an input file or a list of all deals. */
  dealt: boolean;
  board: unknown;
}

/** Every line after the header has the turns and milliseconds played, so a list needs only the last. */
interface Progress {
  turn: number;
  ms: number;
}

export interface TurnLine extends Progress {
  move: string;
  events: GameEvent[];
}

export type Note =
  | { note: 'unranked'; reason: string }
  /** Some moves came through a pipe, so the time is not a person's. */
  | { note: 'piped' }
  /** Keeps the time spent since the last move. */
  | { note: 'closed' }
  /** A bot could not go on. With the end of what it wrote to stderr, a line each. */
  | { note: 'fault'; cause: string; stderr: string[] }
  /** A side on another machine was caught cheating. The cause is a whole sentence. */
  | { note: 'foul'; cause: string }
  /** Written once the score is entered: a game cut short before then is still resumed, and scored. */
  | { note: 'result'; outcome: Outcome; moves: number };

export type BodyLine = TurnLine | (Note & Progress);

/** A game as it was played: the save, the replay and the evidence for a score. */
export class Recording {
  readonly lines: BodyLine[] = [];
  readonly turns: TurnLine[] = [];
  /** For each seat, the turns that its player made. */
  private readonly seats: number[][] = [];
  /** For each turn, its number among those. */
  private readonly ownNumbers: number[] = [];
  private checkpoints: Checkpoints;

  constructor(
    readonly header: Header,
    readonly setup: Setup,
  ) {
    this.checkpoints = new Checkpoints(setup.rules);
  }

  static begin(
    setup: Setup,
    facts: Pick<Header, 'id' | 'seed' | 'gameNumber' | 'player' | 'started' | 'unranked' | 'daily'>,
    givenBoard?: unknown,
  ): Recording {
    const { game, options, rules } = setup;
    const board = givenBoard ?? rules.deal(chanceOf(facts.seed, facts.gameNumber)('deal'));
    const header: Header = {
      format: RECORDING_FORMAT,
      version: game.recordingVersion?.(options) ?? USUAL_VERSION,
      rules: game.rulesVersion,
      game: game.name,
      ...(game.mode !== undefined && { mode: game.mode }),
      ...facts,
      options,
      dealt: givenBoard === undefined,
      board,
    };
    return new Recording(header, setup);
  }

  get elapsed(): number {
    return this.lines.at(-1)?.ms ?? 0;
  }

  /** Why the game is unranked, as far as the recording itself says. */
  get unranked(): string | undefined {
    return this.header.unranked ?? this.findNote('unranked')?.reason;
  }

  findNote<K extends Note['note']>(kind: K): Extract<Note, { note: K }> | undefined {
    const found = this.lines.find((line) => 'note' in line && line.note === kind);
    return found as Extract<Note, { note: K }> | undefined;
  }

  add(line: BodyLine): void {
    this.lines.push(line);
    if (!('move' in line)) return;
    this.turns.push(line);
    this.ownNumbers.push((this.seats[this.seatOf(line.turn)] ??= []).push(line.turn));
  }

  seatOf(turn: number): number {
    const line = this.turns[turn - 1];
    return (line && this.setup.rules.seatOf?.(line.events)) ?? 0;
  }

  turnsOf(seat: number): readonly number[] {
    return this.seats[seat] ?? [];
  }

  /** A turn's number as its own player counts, which is what people are shown. */
  ownNumber(turn: number): number {
    return this.ownNumbers[turn - 1] ?? 0;
  }

  addTurn(move: unknown, events: GameEvent[], ms = 0): TurnLine {
    const line = { turn: this.turns.length + 1, move: this.setup.rules.writeMove(move), ms, events };
    this.add(line);
    return line;
  }

  addNote(note: Note, ms = this.elapsed): BodyLine {
    const line = { ...note, turn: this.turns.length, ms };
    this.add(line);
    return line;
  }

  /** For a board of which part was held elsewhere, and has now been shown. */
  setBoard(board: unknown): void {
    this.header.board = board;
    this.checkpoints = new Checkpoints(this.setup.rules);
  }

  /** The same game, as it stood just before its last turn. */
  withoutLastTurn(): Recording {
    const earlier = new Recording(this.header, this.setup);
    for (const line of this.lines.filter(({ turn }) => turn < this.turns.length)) earlier.add(line);
    return earlier;
  }

  /** The state after some turns, by applying their events alone. */
  stateAfter(turns = this.turns.length): State {
    const from = this.checkpoints.nearest(turns);
    const state = this.checkpoints.restore(from) ?? this.setup.rules.start(this.header.board);
    for (let turn = from + 1; turn <= turns; turn++) this.applyTurn(state, turn);
    return state;
  }

  /** Takes the state before a turn to the state after it. */
  applyTurn(state: State, turn: number): void {
    for (const event of this.turns[turn - 1]!.events) this.setup.rules.apply(state, event);
    this.checkpoints.offer(turn, state);
  }

  /** A match that goes on from the last turn. */
  continueMatch(): Match {
    return new Match(this.setup.rules, this.stateAfter(), chanceOf(this.header.seed, this.header.gameNumber));
  }

  /** A match at the deal. */
  restartMatch(): Match {
    return startMatch(
      this.setup.rules,
      chanceOf(this.header.seed, this.header.gameNumber),
      this.header.board,
    );
  }

  toText(): string {
    return [this.header, ...this.lines].map(encodeLine).join('');
  }
}

export function encodeLine(line: object): string {
  // JSON leaves these raw, though editors break lines at some and terminals obey others.
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(line).replace(/[\u007f-\u009f\u2028\u2029]/g, escape)}\n`;
}

/** Why a side forfeited: a foul, or a bot's fault and then the end of its stderr. Empty if none did. */
export function describeRecordedFault(recording: Recording): string[] {
  const [fault, foul] = [recording.findNote('fault'), recording.findNote('foul')];
  if (foul) return [foul.cause];
  return fault ? [`The bot faulted: ${fault.cause}.`, ...fault.stderr] : [];
}
