import { heatFromWeights, type Heat, type Strategy } from '../../../core/game/strategy';
import { count } from '../../../core/text';
import { isObstacle, JungleTables, type Step } from '../belief/jungle-tables';
import type { Sugar } from '../rules/types';
import { Explorer } from './explorer';
import { Routes, UNREACHABLE } from './routes';

class Patrol extends Explorer {
  private goal = this.view.camp;

  /** A cell is hotter the longer ago it was visited. */
  heat(): Heat {
    const { view } = this;
    const ages = this.footprints
      .lastVisits()
      .map((visit, cell) => (isObstacle(view, cell) ? 0 : view.history.length - visit));
    return heatFromWeights(ages, this.tables.jungle.size);
  }

  protected searchEfforts(steps: readonly Step[]): number[] {
    const routes = new Routes(this.tables, this.view);
    this.goal = this.stalest(routes);
    return steps.map(({ to }) => routes.lengthAfter(to, this.goal));
  }

  protected explainSearch(): string {
    const { jungle } = this.tables;
    const why = this.footprints.lastVisits()[this.goal] === -1 ? 'never visited' : 'visited longest ago';
    const distance = count(jungle.distance(this.view.player, this.goal), 'step');
    return `Toward ${jungle.label(this.goal)}, ${distance} away and ${why}.`;
  }

  /** Of the cells visited longest ago, the nearest that can be reached. */
  private stalest({ lengths }: Routes): number {
    const visits = this.footprints.lastVisits();
    let goal = this.view.player;
    for (let cell = 0; cell < visits.length; cell++) {
      if (lengths[cell] === UNREACHABLE) continue;
      if ((visits[cell]! - visits[goal]! || lengths[cell]! - lengths[goal]!) < 0) goal = cell;
    }
    return goal;
  }
}

export const patrol: Strategy<Sugar> = {
  name: 'patrol',
  title: 'Patrol',
  summary: 'toward the cell visited longest ago',
  deterministic: true,
  prepare(options) {
    const tables = new JungleTables(options);
    return (view) => new Patrol(tables, view);
  },
};
