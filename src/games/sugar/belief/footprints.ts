import type { SugarView } from '../rules/types';
import type { JungleTables } from './jungle-tables';

/** Where the player has stood in the whole game. Unlike the searched marks, this outlasts a fall. */
export class Footprints {
  private readonly visits: Int32Array;
  private eventsSeen = 0;
  private cellsEntered = 1;

  constructor(
    private readonly tables: JungleTables,
    private readonly view: Readonly<SugarView>,
  ) {
    this.visits = new Int32Array(tables.jungle.cells).fill(-1);
    this.visits[view.camp] = 0;
  }

  /** For each cell, the length of the history when it was last entered, or -1 if it never was. */
  lastVisits(): Readonly<Int32Array> {
    const { history } = this.view;
    while (this.eventsSeen < history.length) {
      const event = history[this.eventsSeen++]!;
      if (event.type === 'pit') this.visits[this.view.camp] = this.eventsSeen;
      if (event.type !== 'step') continue;
      if (this.visits[event.to] === -1) this.cellsEntered++;
      this.visits[event.to] = this.eventsSeen;
    }
    return this.visits;
  }

  /** The chances that a cell never entered is a wall, and that it is a pit. */
  unseenOdds(): { wall: number; pit: number } {
    this.lastVisits();
    const { options, jungle } = this.tables;
    const { walls, pits } = this.view;
    const unseen = Math.max(1, jungle.cells - this.cellsEntered - walls.size);
    return { wall: (options.walls - walls.size) / unseen, pit: (options.pitfalls - pits.size) / unseen };
  }
}
