import { boardsOf, viewFrom, type Presentation } from '../core/display/presentation';
import type { View } from '../core/game/rules';
import { clamp } from '../core/numbers';
import type { Recording } from './recording';
import { Track } from './track';

/** One player's search, in a game of their own or from one seat of a shared one. */
export class Side {
  readonly presentation: Presentation;
  readonly name: string;
  /** Such as "won in 41". Missing for a game that is unfinished. */
  readonly result: string | undefined;

  constructor(
    readonly track: Track,
    readonly seat: number,
  ) {
    const { setup, header } = track.recording;
    this.presentation = setup.game.present(setup.options);
    this.name = seat === 0 ? header.player : this.presentation.seats!.names(header.player)[seat]!;
    const end = track.recording.stateAfter().view;
    // Whoever wins because the other gives up has not finished a search.
    const win = track.recording.seatOf(track.length) === seat ? 'won in' : 'won after';
    const verdict = end.outcome?.won === (seat === 0) ? win : 'lost after';
    this.result = end.outcome ? `${verdict} ${viewFrom(this.presentation, end, seat).moves}` : undefined;
  }

  /** Its turns, as the recording numbers them. */
  get turns(): readonly number[] {
    return this.track.recording.turnsOf(this.seat);
  }

  /** How many of them have been made. */
  get made(): number {
    return this.turns.findLastIndex((turn) => turn <= this.track.position) + 1;
  }

  get view(): View {
    return viewFrom(this.presentation, this.track.state.view, this.seat);
  }
}

/**
 * A game beside a rival's on the same board, move for move. Without a rival it shows each of the game's own seats.
 * Its steps are the game's turns, and then any moves that the rival needed beyond them.
 */
export class Pairing {
  readonly sides: readonly Side[];
  readonly length: number;
  position = 0;
  readonly own: Side;
  readonly rival: Side | undefined;

  constructor(recording: Recording, rival?: Recording) {
    const track = new Track(recording);
    const own = (this.own = new Side(track, 0));
    this.rival = rival && new Side(new Track(rival), 0);
    const seats = boardsOf(own.presentation, track.state).slice(1);
    this.sides = [own, ...(this.rival ? [this.rival] : seats.map((_, index) => new Side(track, index + 1)))];
    this.length = track.length + Math.max(0, (this.rival?.turns.length ?? 0) - own.turns.length);
  }

  /** The first player's moves so far, counting on through those that only the rival made. */
  get move(): number {
    return this.own.made + this.position - this.own.track.position;
  }

  get lastMove(): number {
    return this.own.turns.length + this.length - this.own.track.length;
  }

  /** The step at which so many moves have been made. */
  stepOf(move: number): number {
    const { turns, track } = this.own;
    return move > turns.length ? track.length + move - turns.length : (turns[move - 1] ?? 0);
  }

  seek(step: number): void {
    this.position = clamp(step, 0, this.length);
    this.own.track.seek(this.position);
    if (!this.rival) return;
    const { track, turns } = this.rival;
    track.seek(this.move >= turns.length ? track.length : (turns[this.move - 1] ?? 0));
  }
}
