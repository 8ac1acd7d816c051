import type { Effect } from '../core/art';
import type { Game } from '../core/game';
import { startMatch } from '../core/match';
import type { Presentation } from '../core/presentation';
import { chanceOf } from '../core/random';
import { menuSetup } from '../core/setup';
import type { Setup } from '../core/setup';
import type { StartSearch } from '../core/strategy';
import { StrategyPlayer } from '../play/strategy-player';
import { Lane } from './lane';

/** How many beats a finished game stays on show. */
const BEATS_AT_END = 6;

/** A game's best strategy playing one game after another, for show. A game without one shows a still board. */
export class Demo {
  readonly setup: Setup;
  readonly presentation: Presentation;
  lane!: Lane;
  gameNumber = 0;
  private readonly start: StartSearch | undefined;
  private player: StrategyPlayer | undefined;
  private beatsSinceEnd = 0;

  constructor(
    readonly game: Game,
    private readonly seed: string,
  ) {
    this.setup = menuSetup(game);
    this.presentation = game.present(this.setup.options);
    this.start = game.strategies.find(({ name }) => name === game.champion)?.prepare(this.setup.options);
    this.deal();
  }

  /** What marks the last move, until the game has been on show for a beat. */
  get effect(): Effect | undefined {
    const entry = this.lane.entries.at(-1);
    const isFresh = entry !== undefined && 'events' in entry && this.beatsSinceEnd === 0;
    return isFresh ? this.presentation.painter.effect?.(entry.events, this.lane.session.view) : undefined;
  }

  advance(beats = 1): void {
    for (let beat = 0; beat < beats; beat++) {
      if (!this.lane.isDone) this.player?.takeTurn(this.lane.session);
      else if (++this.beatsSinceEnd >= BEATS_AT_END) this.deal();
    }
  }

  private deal(): void {
    const name = this.game.champion ?? 'nobody';
    const match = startMatch(this.setup.rules, chanceOf(this.seed, ++this.gameNumber));
    this.beatsSinceEnd = 0;
    this.lane = new Lane(name, match, this.gameNumber);
    this.player = this.start && new StrategyPlayer(name, this.start, match);
  }
}
