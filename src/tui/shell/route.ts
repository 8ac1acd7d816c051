import type { Benchmark } from '../../arena/benchmark';
import type { Game } from '../../core/game';
import type { Options } from '../../core/game/options';
import type { Rival } from '../../play/coach/rival';
import type { Lesson } from '../../play/lessons/types';
import type { LiveGame, NewGame } from '../../play/live/live-game';
import type { Meeting } from '../../play/live/meeting';
import type { Recording } from '../../replay/recording';

/** A game to play, with whatever has been decided about it already. */
export interface GameRequest {
  game: Game;
  preset?: string;
  options?: Options;
  name?: string;
  seed?: string;
  recordTo?: string;
}

/** A place in the dashboard. Screens name where to go, and only the router knows the other screens. */
export type Route =
  | { screen: 'home' | 'library' | 'scores' | 'settings' | 'race form' | 'lessons' | 'daily' | 'record' }
  | { screen: 'lesson'; lesson: Lesson }
  | { screen: 'daily game'; game: Game; date: string; player: string; recordTo?: string }
  /** `start` asks only for what is missing. */
  | ({ screen: 'set up' | 'start'; hasOpening?: boolean } & GameRequest)
  /** Where players lay out their own boards, `laid` are those that are done, and `draft` is the next one so far. */
  | { screen: 'begin'; request: NewGame; laid?: unknown[]; draft?: unknown }
  | { screen: 'meet'; meeting: Meeting }
  /** Its end, if it is over. */
  | { screen: 'play'; live: LiveGame }
  | { screen: 'resume'; path: string; game?: Game }
  | { screen: 'replay'; path: string; rival?: Rival }
  | { screen: 'finished game'; recording: Recording }
  /** A recording, an input file or a backup, whichever it turns out to be. */
  | { screen: 'file'; path: string }
  /** `notes` are on an input file's bad games and skipped lines. */
  | { screen: 'watch'; benchmark: Benchmark; notes: string[] };
