import type { Random } from '../../../core/game/random';
import type { Strategy } from '../../../core/game/strategy';
import { JungleTables, type Step } from '../belief/jungle-tables';
import type { Sugar, SugarView } from '../rules/types';
import { Explorer } from './explorer';

class Wanderer extends Explorer {
  constructor(
    tables: JungleTables,
    view: Readonly<SugarView>,
    private readonly stream: Random,
  ) {
    super(tables, view);
  }

  /** Each step gets a random effort of less than one guess, so that any real danger outweighs it. */
  protected searchEfforts(steps: readonly Step[]): number[] {
    return steps.map(() => this.stream.fraction());
  }

  protected explainSearch(): string {
    const safe = this.choices().filter(({ danger }) => danger.caught + danger.pit === 0).length;
    return `At random; ${safe} of the ${this.choices().length} moves looked safe.`;
  }
}

export const random: Strategy<Sugar> = {
  name: 'random',
  title: 'Random Walk',
  summary: 'any safe step',
  prepare(options) {
    const tables = new JungleTables(options);
    return (view, stream) => new Wanderer(tables, view, stream);
  },
};
