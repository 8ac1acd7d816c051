import { tipFits } from '../hints';
import { HIDING_DISTANCE, warmthAt } from '../jungle';
import type { PublicEvent, SugarView } from '../types';
import type { Atlas } from './atlas';
import { Drift } from './drift';

/**
 * The probability of each cell holding Sugar, by Bayes' rule over the history.
 * Exact, except that it knows neither his trail nor the walls and pits not yet met.
 */
export class Belief {
  private readonly drift: Drift;
  private weights: Float64Array;
  private eventsSeen = 0;
  /** Where the player stood at the event being read. */
  private player: number;
  /** The turns since Sugar last hid. */
  private age = 0;
  /** The chance that he moves between the event being read and the next warmth. */
  private movesFirst = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly view: Readonly<SugarView>,
  ) {
    this.player = view.camp;
    this.drift = new Drift(atlas);
    this.drift.close(view.camp);
    this.weights = new Float64Array(atlas.jungle.cells);
    this.hideAnew();
  }

  /** As of now. Meaningful only while he is hidden. */
  chances(): Readonly<Float64Array> {
    const { history } = this.view;
    while (this.eventsSeen < history.length) this.read(history[this.eventsSeen++]!);
    return this.weights;
  }

  /** After his next move, with the player on `player`: that cell then holds the chance of a find. */
  forecast(player?: number): Readonly<Float64Array> {
    return this.drift.turn(this.chances(), this.age, player);
  }

  private read(event: PublicEvent): void {
    switch (event.type) {
      case 'step':
        this.player = event.to;
        this.movesFirst = 1;
        break;
      case 'wait':
        this.movesFirst = 1;
        break;
      case 'wall':
        this.drift.close(event.cell);
        this.keep((cell) => cell !== event.cell);
        this.movesFirst = 1;
        break;
      case 'pit':
        this.drift.close(event.cell);
        this.player = this.view.camp;
        break;
      case 'escape':
        // The history does not say who walked into whom, and so whether a poacher freed him before his move.
        if (this.view.history[this.eventsSeen - 2]?.type === 'stopped') this.movesFirst = 0.5;
        this.hideAnew();
        break;
      case 'warmth': {
        this.letHimMove();
        const distances = this.atlas.distancesFrom(this.player);
        this.keep((cell) => cell !== this.player && warmthAt(distances[cell]!) === event.warmth);
        break;
      }
      case 'hint':
        this.keep((cell) => tipFits(this.atlas.jungle, event.tip, this.player, cell));
        break;
      case 'cheat':
        this.keep((cell) => cell === event.cell);
        break;
    }
  }

  private hideAnew(): void {
    const distances = this.atlas.distancesFrom(this.player);
    this.age = 0;
    this.ignoreThePast();
    this.keep((cell) => distances[cell]! >= HIDING_DISTANCE);
  }

  private letHimMove(): void {
    const { weights: before, movesFirst } = this;
    const moved = this.drift.turn(before, this.age++, this.player);
    this.weights =
      movesFirst === 1
        ? moved
        : moved.map((weight, cell) => movesFirst * weight + (1 - movesFirst) * before[cell]!);
  }

  private ignoreThePast(): void {
    this.weights = new Float64Array(this.weights.length).fill(1);
    for (const cell of this.drift.closed) this.weights[cell] = 0;
  }

  private keep(fits: (cell: number) => boolean): void {
    if (this.narrow(fits)) return;
    // Only chances too small for a float can lead here. The newest fact is still true, so start from it.
    this.ignoreThePast();
    this.narrow(fits);
  }

  /** Whether any probability was left to scale back up to 1. */
  private narrow(fits: (cell: number) => boolean): boolean {
    const { weights } = this;
    let total = 0;
    for (let cell = 0; cell < weights.length; cell++) {
      if (weights[cell]! > 0 && !fits(cell)) weights[cell] = 0;
      total += weights[cell]!;
    }
    if (total === 0) return false;
    for (let cell = 0; cell < weights.length; cell++) weights[cell]! /= total;
    return true;
  }
}
