import type { Presentation } from '../../core/display/presentation';
import type { Game, Setup } from '../../core/game';
import { menuSetup } from '../../core/game/setup';
import type { Contender } from '../../play/contender';
import { BuiltIn } from '../../play/contender/built-in';
import { Lane } from './lane';

/** How many beats a finished game stays on show. */
const BEATS_AT_END = 6;

const NOBODY: Contender = { name: 'nobody', takeTurn: () => undefined };

/** A game's best strategy playing one game after another, for show. A game without one shows a still board. */
export class Demo {
  readonly setup: Setup;
  readonly presentation: Presentation;
  lane!: Lane;
  gameNumber = 0;
  private readonly champion: BuiltIn | undefined;
  private beatsSinceEnd = 0;

  constructor(
    readonly game: Game,
    private readonly seed: string,
  ) {
    this.setup = menuSetup(game);
    this.presentation = game.present(this.setup.options);
    const strategy = game.strategies.find(({ name }) => name === game.champion);
    this.champion = strategy && new BuiltIn(strategy, this.setup);
    this.deal();
  }

  /** Whether the last beat made a move. */
  get hasMoved(): boolean {
    return this.beatsSinceEnd === 0;
  }

  advance(beats = 1): void {
    for (let beat = 0; beat < beats; beat++) {
      if (!this.lane.result) this.champion?.takeTurn(this.lane.session);
      else if (++this.beatsSinceEnd >= BEATS_AT_END) this.deal();
    }
  }

  private deal(): void {
    this.beatsSinceEnd = 0;
    this.lane = new Lane(
      this.champion ?? NOBODY,
      { setup: this.setup, seed: this.seed },
      { gameNumber: ++this.gameNumber },
    );
  }
}
