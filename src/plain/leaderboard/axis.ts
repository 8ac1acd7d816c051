export interface Axis {
  low: number;
  high: number;
  ticks: number[];
  /** From 0 at `low` to 1 at `high`, and no further. */
  share(value: number): number;
}

/** An axis between round numbers that takes in both values, in about so many steps. */
export function axisOver(least: number, most: number, steps: number): Axis {
  const roughStep = Math.max(most - least, 1) / steps;
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= roughStep)!;
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(most / step));
  const ticks = Array.from({ length: last - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
  const [low, high] = [ticks[0]!, ticks.at(-1)!];
  return { low, high, ticks, share: (value) => Math.min(1, Math.max(0, (value - low) / (high - low))) };
}
