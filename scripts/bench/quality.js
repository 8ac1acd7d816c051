const { bench } = require('./run.js');

/** No strategy was tuned on this seed. */
const SAMPLED = '--games 100000 --seed report';

const RUNS = [
  ['strategic, standard, until located', 'battleship --strategies strategic --exact'],
  ['strategic, standard, until sunk', 'battleship --strategies strategic --until sunk --exact'],
  ['sweep, standard, until sunk', 'battleship --strategies sweep --until sunk --exact'],
  ['strategic, classic', `battleship --strategies strategic --preset classic ${SAMPLED}`],
  ['navigator, winnable', 'rescue --strategies navigator --exact'],
  ['navigator, blind', 'rescue --strategies navigator --preset blind --exact'],
  ['tracker, classic', `sugar --strategies tracker ${SAMPLED}`],
];

module.exports = async function* quality() {
  for (const [what, line] of RUNS) {
    const { games, wins, mean, ci95, max, seconds } = await bench(line);
    const margin = ci95[1] > mean ? ` +-${(ci95[1] - mean).toFixed(2)}` : '';
    yield [
      what,
      `won ${wins}/${games}, mean ${mean.toFixed(4)}${margin}, worst ${max}, ${seconds.toFixed(0)} s`,
    ];
  }
};
