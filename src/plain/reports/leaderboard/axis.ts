import { clamp, roundStep } from '../../../core/numbers';

export interface Axis {
  low: number;
  high: number;
  ticks: number[];
  /** From 0 at `low` to 1 at `high`, and no further. */
  share(value: number): number;
}

/** An axis between round numbers that takes in both values, in about so many steps. */
export function axisOver(least: number, most: number, steps: number): Axis {
  const step = roundStep(Math.max(most - least, 1) / steps);
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(most / step));
  const ticks = Array.from({ length: last - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
  const [low, high] = [ticks[0]!, ticks.at(-1)!];
  return { low, high, ticks, share: (value) => clamp((value - low) / (high - low), 0, 1) };
}
