// Fits a network to examples by least squares, with Adam's form of gradient descent.
const { meanOf } = require('../../dist/core/numbers');
const { ramp } = require('../../dist/games/sugar/strategies/tracker/network');

const BATCH = 64;
/** How long Adam remembers the gradient, and its square. */
const MOMENTUM = 0.9;
const MEMORY = 0.999;
const DIGITS = 5;

const rounded = (value) => Number(value.toPrecision(DIGITS));

function scaleOf(values) {
  const centre = meanOf(values);
  return { centre, width: Math.sqrt(meanOf(values.map((value) => (value - centre) ** 2))) || 1 };
}

class Learner {
  /** Works on inputs scaled like those of `examples`. It starts as a network that always gives 0. */
  constructor(units, examples, random) {
    this.random = random;
    this.scales = examples[0].inputs.map((_, index) => scaleOf(examples.map(({ inputs }) => inputs[index])));
    // A run for each unit, of its weights, its bias and its output. The base comes last.
    this.run = this.scales.length + 2;
    this.values = new Float64Array(units * this.run + 1);
    for (let at = 0; at < units * this.run; at++) {
      if (at % this.run !== this.run - 1) this.values[at] = 0.8 * (random.fraction() - 0.5);
    }
    this.sums = new Float64Array(units);
    this.scaled = new Float64Array(this.scales.length);
    this.gradient = new Float64Array(this.values.length);
    this.drift = new Float64Array(this.values.length);
    this.power = new Float64Array(this.values.length);
    this.steps = 0;
  }

  /** Learns from `draws` examples picked at random. */
  learn(examples, draws, rate) {
    for (let drawn = 1; drawn <= draws; drawn++) {
      this.addGradient(this.random.pick(examples));
      if (drawn % BATCH === 0) this.descend(rate);
    }
  }

  /** With the scaling folded into the weights. */
  network() {
    const { values, scales, run } = this;
    const units = Array.from(this.sums, (_, unit) => {
      const weights = scales.map(({ width }, index) => values[unit * run + index] / width);
      const shift = weights.reduce((sum, weight, index) => sum + weight * scales[index].centre, 0);
      const [bias, output] = values.subarray((unit + 1) * run - 2);
      return { bias: rounded(bias - shift), weights: weights.map(rounded), output: rounded(output) };
    });
    return { base: rounded(values.at(-1)), units };
  }

  addGradient({ inputs, target }) {
    const { values, gradient, sums, scaled, scales, run } = this;
    const count = scaled.length;
    for (let index = 0; index < count; index++) {
      scaled[index] = (inputs[index] - scales[index].centre) / scales[index].width;
    }
    let error = values[values.length - 1] - target;
    for (let unit = 0, at = 0; unit < sums.length; unit++, at += run) {
      let sum = values[at + count];
      for (let index = 0; index < count; index++) sum += values[at + index] * scaled[index];
      sums[unit] = sum;
      error += values[at + count + 1] * ramp(sum);
    }
    gradient[values.length - 1] += error;
    for (let unit = 0, at = 0; unit < sums.length; unit++, at += run) {
      const sum = sums[unit];
      const height = ramp(sum);
      const slope = height / (2 * height - sum);
      const share = error * values[at + count + 1] * slope;
      for (let index = 0; index < count; index++) gradient[at + index] += share * scaled[index];
      gradient[at + count] += share;
      gradient[at + count + 1] += error * height;
    }
  }

  descend(rate) {
    const { values, gradient, drift, power } = this;
    this.steps++;
    const stride = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (let at = 0; at < values.length; at++) {
      drift[at] += (1 - MOMENTUM) * (gradient[at] - drift[at]);
      power[at] += (1 - MEMORY) * (gradient[at] ** 2 - power[at]);
      if (power[at] > 0) values[at] -= (stride * drift[at]) / Math.sqrt(power[at]);
    }
    gradient.fill(0);
  }
}

module.exports = { Learner };
