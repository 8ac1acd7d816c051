/** A neural network with one hidden layer and one output. */
export interface Network {
  base: number;
  units: { bias: number; weights: number[]; output: number }[];
}

/** The activation: a smooth `max(0, sum)`. It needs only a square root, which every JavaScript engine rounds alike. */
export const ramp = (sum: number) => (sum + Math.sqrt(sum * sum + 1)) / 2;

export function evaluate({ base, units }: Network, inputs: readonly number[]): number {
  let total = base;
  for (const { bias, weights, output } of units) {
    let sum = bias;
    for (let index = 0; index < weights.length; index++) sum += weights[index]! * inputs[index]!;
    total += output * ramp(sum);
  }
  return total;
}
