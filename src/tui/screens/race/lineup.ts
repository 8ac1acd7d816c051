import type { Contender } from '../../../play/contender';

/** Who has a lane, and who is chosen. Contenders are known by their order of entry. */
export class Lineup {
  chosen: number;
  /** The first of these have the lanes. */
  private order: number[];
  /** Where a chosen contender goes if it has no lane of its own. */
  private lane: number;

  constructor(contenders: readonly Contender[], champion: string | undefined) {
    const all = [...contenders.keys()];
    const outside = all.filter((index) => !contenders[index]!.strategy);
    const best = all.filter((index) => contenders[index]!.name === champion);
    // Whoever has entered a contender has come to watch that one, beside the one to beat.
    this.order = [...new Set([...(outside.length > 0 ? [outside[0]!, ...best] : []), ...outside, ...all])];
    this.chosen = outside[0] ?? best[0] ?? 0;
    this.lane = this.order.indexOf(this.chosen);
  }

  onShow(lanes: number): number[] {
    const shown = this.order.slice(0, lanes);
    return shown.includes(this.chosen)
      ? shown
      : shown.with(Math.min(this.lane, shown.length - 1), this.chosen);
  }

  /** One that has no lane takes that of the last one chosen. */
  choose(contender: number, lanes: number): void {
    const shown = this.onShow(lanes);
    if (shown.includes(contender)) {
      this.order = [...new Set([...shown, ...this.order])];
      this.lane = shown.indexOf(contender);
    }
    this.chosen = contender;
  }

  /** The contender before or after the chosen one, in a list that goes round. */
  neighbour(among: readonly number[], step: 1 | -1): number {
    return among.at((among.indexOf(this.chosen) + step) % among.length)!;
  }
}
