import { StrategyLane } from '../arena/lane';
import type { Game } from '../core/game';
import { startMatch } from '../core/match';
import type { Presentation } from '../core/presentation';
import { chanceOf } from '../core/random';
import { resolveOptions, setUp } from '../core/setup';
import type { Setup } from '../core/setup';
import { searcherFor } from '../core/strategy';
import type { StartSearch } from '../core/strategy';

/** How many beats a finished game stays on show. */
const BOW_BEATS = 6;

/** A game's best strategy playing one game after another, for show. */
export class Demo {
  readonly setup: Setup;
  readonly presentation: Presentation;
  lane: StrategyLane;
  gameNumber = 0;
  private readonly start: StartSearch;
  private beatsSinceEnd = 0;

  constructor(
    readonly game: Game,
    private readonly seed: string,
  ) {
    this.setup = setUp(game, resolveOptions(game, game.defaultPreset.dashboard));
    this.presentation = game.present(this.setup.options);
    this.start = game.strategies.find(({ name }) => name === game.champion)!.prepare(this.setup.options);
    this.lane = this.nextLane();
  }

  beat(): void {
    if (!this.lane.isDone) this.lane.step();
    else if (++this.beatsSinceEnd >= BOW_BEATS) this.lane = this.nextLane();
  }

  private nextLane(): StrategyLane {
    const { champion } = this.game;
    const match = startMatch(this.setup.rules, chanceOf(this.seed, ++this.gameNumber));
    this.beatsSinceEnd = 0;
    return new StrategyLane(champion, match, () => searcherFor(match, champion, this.start));
  }
}
