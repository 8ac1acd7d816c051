import { cellsAround } from '../rules/fleet';
import type { Waters } from '../rules/types';
import type { Hidden } from './belief';
import { Coverage } from './coverage';

/** The cells where a hidden ship can still be. Placements are counted only once somebody asks for them. */
export class OpenWater {
  /** 1 where no hidden ship can be. */
  readonly closed: Uint8Array;
  /** A bit for each ship that is being counted, or -1 before any is. */
  private counted = -1;
  private hidden: Hidden[] = [];
  /** Ships of one length share theirs. */
  private coverages: Coverage[] = [];

  constructor(private readonly options: Waters) {
    this.closed = new Uint8Array(options.size * options.size);
  }

  close(cell: number): void {
    const { closed, coverages } = this;
    if (closed[cell]) return;
    for (let index = 0; index < coverages.length; index++) coverages[index]!.close(cell, closed);
    closed[cell] = 1;
  }

  /** Closes a cell that a ship lies on and, if ships keep apart, those around it. */
  closeShip(cell: number): void {
    this.close(cell);
    if (this.options.apart) for (const near of cellsAround(this.options.size, cell)) this.close(near);
  }

  /** Where each of these ships, given as bits, can lie. A ship that is left out once cannot be asked about again. */
  coverageOf(ships: number): readonly Hidden[] {
    if (ships === this.counted) return this.hidden;
    if (this.counted < 0) this.startCounting(ships);
    this.counted = ships;
    this.hidden = this.hidden.filter(({ ship }) => ships & (1 << ship));
    this.coverages = this.coverages.filter((kept) => this.hidden.some(({ coverage }) => coverage === kept));
    return this.hidden;
  }

  private startCounting(ships: number): void {
    const { closed, options, coverages, hidden } = this;
    options.fleet.forEach((length, ship) => {
      if (!(ships & (1 << ship))) return;
      if (!coverages.some((other) => other.length === length))
        coverages.push(new Coverage(options.size, length));
      hidden.push({ ship, coverage: coverages.find((other) => other.length === length)! });
    });
    const closedSoFar: number[] = [];
    for (let cell = closed.indexOf(1); cell >= 0; cell = closed.indexOf(1, cell + 1)) closedSoFar.push(cell);
    closed.fill(0);
    for (const cell of closedSoFar) this.close(cell);
  }
}
