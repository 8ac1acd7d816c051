import { tipFits } from '../rules/hints';
import { HIDING_DISTANCE, warmthAt } from '../rules/jungle';
import type { PublicEvent, SugarView } from '../rules/types';
import type { JungleTables } from './jungle-tables';
import { blend, MotionModel } from './motion-model';

/**
 * The probability of each cell holding Sugar, by Bayes' rule over the history.
 * Exact, except that it knows at most the last step of his trail, and no wall or pit not yet met.
 */
export class SugarBelief {
  private readonly motion: MotionModel;
  private weights: Float64Array;
  private eventsSeen = 0;
  /** Where the player stood at the event being read. */
  private player: number;
  /** The turns since Sugar last hid. */
  private age = 0;
  /** The history does not say whether a poacher freed him before his move or after it. */
  private mayHaveStayed = false;

  constructor(
    private readonly tables: JungleTables,
    private readonly view: Readonly<SugarView>,
  ) {
    this.player = view.camp;
    this.motion = new MotionModel(tables);
    this.motion.close(view.camp);
    this.weights = new Float64Array(tables.jungle.cells * this.motion.slots);
    this.hideAnew();
  }

  /** The chance that he is on each cell now. Meaningful only while he is hidden. */
  chances(): Readonly<Float64Array> {
    this.catchUp();
    return this.motion.byCell(this.weights);
  }

  /** The chances after his next move. If the player steps to `player`, that cell holds the chance of a find. */
  forecast(player?: number): Readonly<Float64Array> {
    this.catchUp();
    return this.motion.byCell(this.motion.turn(this.weights, this.age + 1, player));
  }

  private catchUp(): void {
    const { history } = this.view;
    while (this.eventsSeen < history.length) this.read(history[this.eventsSeen++]!);
  }

  private read(event: PublicEvent): void {
    switch (event.type) {
      case 'step':
        this.player = event.to;
        break;
      case 'wall':
        this.motion.close(event.cell);
        this.keep((cell) => cell !== event.cell);
        break;
      case 'pit':
        this.motion.close(event.cell);
        this.player = this.view.camp;
        break;
      case 'escape':
        this.mayHaveStayed = this.view.history[this.eventsSeen - 2]?.type === 'stopped';
        this.hideAnew();
        break;
      case 'warmth': {
        this.letHimMove();
        const distances = this.tables.distancesFrom(this.player);
        this.keep((cell) => cell !== this.player && warmthAt(distances[cell]!) === event.warmth);
        break;
      }
      case 'hint':
        this.keep((cell) => tipFits(this.tables.jungle, event.tip, this.player, cell));
        break;
      case 'cheat':
        this.keep((cell) => cell === event.cell);
        break;
    }
  }

  private hideAnew(): void {
    const distances = this.tables.distancesFrom(this.player);
    this.age = 0;
    this.ignoreThePast();
    this.keep((cell) => distances[cell]! >= HIDING_DISTANCE);
  }

  private letHimMove(): void {
    const moved = this.motion.turn(this.weights, ++this.age, this.player);
    this.weights = this.mayHaveStayed ? blend([this.weights, moved]) : moved;
    this.mayHaveStayed = false;
  }

  private ignoreThePast(): void {
    const { slots, closed } = this.motion;
    this.weights.fill(0);
    for (let cell = 0; cell < this.tables.jungle.cells; cell++) this.weights[cell * slots] = 1;
    for (const cell of closed) this.weights[cell * slots] = 0;
  }

  private keep(fits: (cell: number) => boolean): void {
    if (this.narrow(fits)) return;
    // No cell is left, which happens only when tiny chances underflow to 0. Start again from the newest fact alone.
    this.ignoreThePast();
    this.narrow(fits);
  }

  /** Rules out the cells that do not fit, and scales the rest to add up to 1. Returns false if none is left. */
  private narrow(fits: (cell: number) => boolean): boolean {
    const { weights } = this;
    const { slots } = this.motion;
    let total = 0;
    for (let at = 0; at < weights.length; at++) {
      if (weights[at]! > 0 && !fits((at / slots) | 0)) weights[at] = 0;
      total += weights[at]!;
    }
    if (total === 0) return false;
    for (let at = 0; at < weights.length; at++) weights[at]! /= total;
    return true;
  }
}
