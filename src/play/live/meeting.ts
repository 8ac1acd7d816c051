import type { Setup } from '../../core/game';

/** What a player has asked for, in a game with a friend on another machine. */
export interface Meeting {
  role: 'host' | 'guest';
  /** Where a host listens, or the link that a guest was given. */
  address?: string;
  /** The host's rules. Without them, it goes on with the game that it was hosting. */
  setup?: Setup;
  /** The file of the game to go on with, where that is not just the latest. */
  resumes?: string;
  name?: string;
  /** These three are for the first game only. */
  seed?: string;
  recordTo?: string;
  place?: string;
}
