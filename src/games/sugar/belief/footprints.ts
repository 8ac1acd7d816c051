import type { SugarView } from '../rules/types';
import type { JungleTables } from './jungle-tables';

/** Where the player has stood in the whole game. Unlike the searched marks, this is not cleared by a fall into a pit. */
export class Footprints {
  private readonly visits: Int32Array;
  private eventsSeen = 0;

  constructor(
    { jungle }: JungleTables,
    private readonly view: Readonly<SugarView>,
  ) {
    this.visits = new Int32Array(jungle.cells).fill(-1);
    this.visits[view.camp] = 0;
  }

  /** For each cell, the length of the history when it was last entered, or -1 if it never was. */
  lastVisits(): Readonly<Int32Array> {
    const { history } = this.view;
    while (this.eventsSeen < history.length) {
      const event = history[this.eventsSeen++]!;
      if (event.type === 'pit') this.visits[this.view.camp] = this.eventsSeen;
      if (event.type === 'step') this.visits[event.to] = this.eventsSeen;
    }
    return this.visits;
  }
}
