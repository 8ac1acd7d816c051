const ROUNDS = 10;
const NUDGE = 1e-4;
/** Holds a weight near its first guess where the examples say nothing about it. */
const PULL = 1;
const DIGITS = 4;

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

/** Gaussian elimination. Each row ends with its right-hand side. */
function solve(rows) {
  rows.forEach((pivot, column) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[column] / pivot[column];
      pivot.forEach((value, at) => (row[at] -= factor * value));
    }
  });
  return rows.map((row, column) => row.at(-1) / row[column]);
}

/** The named numbers that make the sum of the squared errors least, by Levenberg and Marquardt's method. */
function leastSquares(firstGuess, errorsOf) {
  const [names, start] = [Object.keys(firstGuess), Object.values(firstGuess)];
  const named = (values) => Object.fromEntries(names.map((name, at) => [name, values[at]]));
  const errorsAt = (values) => [
    ...errorsOf(named(values)),
    ...values.map((value, at) => PULL * (value - start[at])),
  ];
  let [values, errors, damping] = [start, errorsAt(start), 0.01];
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = values.map((value, at) =>
      errorsAt(values.with(at, value + NUDGE)).map((error, index) => (error - errors[index]) / NUDGE),
    );
    for (; damping < 1e6; damping *= 10) {
      const steps = solve(
        slopes.map((own) => [
          ...slopes.map((other) => dot(own, other) * (own === other ? 1 + damping : 1)),
          dot(own, errors),
        ]),
      );
      const tried = values.map((value, at) => value - steps[at]);
      const triedErrors = errorsAt(tried);
      if (!(dot(triedErrors, triedErrors) < dot(errors, errors))) continue;
      [values, errors, damping] = [tried, triedErrors, damping / 10];
      break;
    }
  }
  return named(values.map((value) => Number(value.toFixed(DIGITS))));
}

module.exports = { leastSquares };
