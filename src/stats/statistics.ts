export type Interval = [low: number, high: number];

const NORMAL_975 = 1.959963984540054;
const FEW_DEGREES = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646];

/** Student's t for a two-sided 95% interval: a table at first, then the Cornish-Fisher series. */
export function tCritical(degrees: number): number {
  const z = NORMAL_975;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return (
    FEW_DEGREES[degrees - 1] ?? terms.reduce((sum, term, power) => sum + term / degrees ** (power + 1), z)
  );
}

/** Beyond this the distribution hardly changes, and the series below would only get longer. */
const MOST_DEGREES = 1000;

/** The chance that Student's t lies at least this far from zero, by its finite series in the angle atan(t / √ν). */
export function tTail(t: number, allDegrees: number): number {
  const degrees = Math.min(allDegrees, MOST_DEGREES);
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const [sine, cosine, isOdd] = [Math.sin(angle), Math.cos(angle), degrees % 2 === 1];
  let series = 0;
  for (let power = degrees % 2, term = isOdd ? cosine : 1; power < degrees - 1; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return 1 - (isOdd ? (angle + sine * series) / (Math.PI / 2) : sine * series);
}

/** Sums of whole numbers, which are exact, so the figures do not depend on how the work was divided. */
export class Moments {
  count = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get mean(): number | null {
    return this.count > 0 ? this.sum / this.count : null;
  }

  /** The 95% interval of the mean. One value says nothing of the spread. */
  get interval(): Interval | null {
    if (this.count < 2) return null;
    const [mean, margin] = [this.sum / this.count, tCritical(this.count - 1) * this.standardError];
    return [mean - margin, mean + margin];
  }

  /** How likely a mean this far from zero would be, if the true mean were zero. It needs two values. */
  get pValue(): number {
    return tTail(this.sum / this.count / this.standardError, this.count - 1);
  }

  private get standardError(): number {
    const variance = Math.max(0, this.squares - this.sum * (this.sum / this.count)) / (this.count - 1);
    return Math.sqrt(variance / this.count);
  }
}

/** Values in rising order, each with how often it occurred. */
export type Histogram = [value: number, count: number][];

export function medianOf(histogram: Histogram): number | null {
  const total = histogram.reduce((sum, [, count]) => sum + count, 0);
  const valueAt = (rank: number) => {
    let seen = 0;
    return histogram.find(([, count]) => (seen += count) > rank)![0];
  };
  return total === 0 ? null : (valueAt(Math.floor((total - 1) / 2)) + valueAt(Math.floor(total / 2))) / 2;
}
