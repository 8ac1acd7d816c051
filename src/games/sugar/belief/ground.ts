import type { SugarView } from '../rules/types';
import type { Footprints } from './footprints';
import { isObstacle, type JungleTables } from './jungle-tables';

/** Caps the suspicion, so that a cell never seems certain to be blocked, however long the animals have avoided it. */
const MOST_SUSPICION = 1000;
/** The odds are rescaled this many times, so that the chances add up to the number of obstacles not yet met. */
const SCALINGS = 3;

/**
 * The chance that each cell hides a wall or a pit. Animals enter neither, so a cell that one has stood on is open,
 * and a cell that they keep passing by is suspect. The history leaves out their steps, so only the turns that
 * were watched count: a missed turn loses some evidence, and misleads in nothing.
 */
export class Ground {
  /** How much likelier the animals' steps were if the cell is blocked than if it is open. 0 where it is known. */
  private readonly suspicion: Float64Array;
  private readonly blocked: Float64Array;
  private wallShare = 0;
  private watched: Pick<SugarView, 'turns' | 'predators' | 'poachers'> | undefined;

  constructor(
    private readonly tables: JungleTables,
    private readonly view: Readonly<SugarView>,
    private readonly footprints: Footprints,
  ) {
    this.suspicion = new Float64Array(tables.jungle.cells).fill(1);
    this.blocked = new Float64Array(tables.jungle.cells);
  }

  /** The chance of a wall that the player has not met. Nearly every lost game is a bump into one beside a predator. */
  wallChance(cell: number): number {
    return this.blocked[cell]! * this.wallShare;
  }

  /** The chance of a pit that the player has not met. */
  pitChance(cell: number): number {
    return this.blocked[cell]! * (1 - this.wallShare);
  }

  /** Learns from the animals' steps in the current turn. Calling it again in the same turn changes nothing. */
  watch(): void {
    const { turns, predators, poachers, carrying } = this.view;
    const before = this.watched;
    if (!this.tables.hasObstacles || before?.turns === turns) return;
    if (before?.turns === turns - 1) {
      // A chasing predator does not step at random, so the cells that it passes by are no evidence.
      if (!carrying) before.predators.forEach((from, index) => this.readStep(from, predators[index]!));
      before.poachers.forEach((from, index) => this.readStep(from, poachers[index]!));
    }
    this.watched = { turns, predators, poachers };
    this.markKnown();
    this.shareOutObstacles();
  }

  /** Raises the suspicion of each cell that an animal passed by: if that one were blocked, its step would be likelier. */
  private readStep(from: number, to: number): void {
    if (from === to) return;
    const { view, suspicion, blocked } = this;
    const passed = this.tables.jungle
      .neighbours(from)
      .filter((cell) => cell !== to && cell !== view.camp && !isObstacle(view, cell));
    const ways = passed.reduce((sum, cell) => sum + 1 - blocked[cell]!, 1);
    for (const cell of passed) {
      const otherWays = ways - (1 - blocked[cell]!);
      suspicion[cell] = Math.min(MOST_SUSPICION, (suspicion[cell]! * (otherWays + 1)) / otherWays);
    }
  }

  private markKnown(): void {
    const { predators, poachers, walls } = this.view;
    const visits = this.footprints.lastVisits();
    for (const cell of [...predators, ...poachers, ...walls]) this.suspicion[cell] = 0;
    for (let cell = 0; cell < visits.length; cell++) if (visits[cell] !== -1) this.suspicion[cell] = 0;
  }

  private shareOutObstacles(): void {
    const { suspicion, blocked, view } = this;
    const { options } = this.tables;
    const walls = options.walls - view.walls.size;
    const left = walls + options.pitfalls - view.pits.size;
    if (left === 0) {
      blocked.fill(0);
      return;
    }
    this.wallShare = walls / left;
    let odds = left / blocked.length;
    for (let round = 0; round < SCALINGS; round++) {
      let total = 0;
      for (let cell = 0; cell < blocked.length; cell++) {
        const own = odds * suspicion[cell]!;
        total += blocked[cell] = own / (1 + own);
      }
      if (total > 0) odds *= left / total;
    }
  }
}
