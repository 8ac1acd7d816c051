import type { GameTypes, State } from '../game/rules';
import type { Line } from './picture';

export interface PlayerStatus {
  name: string;
  /** Milliseconds played. */
  elapsed: number;
}

export interface ManualSection {
  heading: string;
  paragraphs: string[];
  /** Its paragraphs follow each other without a gap, and hang from their first two characters. */
  isList?: boolean;
}

/** Turns views and public events into sentences. Plain mode's are all ASCII, apart from the player's name. */
export interface Narrator<G extends GameTypes = GameTypes> {
  /** Plain mode: before the first move. */
  opening(view: G['view'], player: PlayerStatus): string[];
  /** Plain mode: before every move. The last line is the prompt itself. */
  prompt(view: G['view'], name: string): string[];
  /** Plain mode: after a move, with the view as it then is. */
  tell(events: readonly G['event'][], view: G['view'], player: PlayerStatus): string[];
  /** The move log's entry. The view is that of this turn or any later one. */
  log(move: G['move'], events: readonly G['event'][], name: string, view: G['view']): Line[];
  /** Once the game is over, when secrets may be told. */
  ending(state: State<G>, name: string): string[];
  manual(): ManualSection[];
}
