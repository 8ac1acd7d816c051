const { bench } = require('./run.js');

/** No strategy was tuned on this seed. */
const sampled = (games) => `--games ${games} --seed report`;

const RUNS = [
  ['strategic, standard, until located', 'battleship --strategies strategic --exact'],
  ['strategic, standard, until sunk', 'battleship --strategies strategic --until sunk --exact'],
  ['sweep, standard, until sunk', 'battleship --strategies sweep --until sunk --exact'],
  ['strategic, classic', `battleship --strategies strategic --preset classic ${sampled(100_000)}`],
  ['density, classic', `battleship --strategies density --preset classic ${sampled(100_000)}`],
  [
    'strategic, classic, apart',
    `battleship --strategies strategic --preset classic --apart ${sampled(100_000)}`,
  ],
  ['strategic, paper', `battleship --strategies strategic --preset paper ${sampled(100_000)}`],
  ['strategic, russian', `battleship --strategies strategic --preset russian ${sampled(5000)}`],
  ['density, russian', `battleship --strategies density --preset russian ${sampled(5000)}`],
  ['navigator, winnable', 'rescue --strategies navigator --exact'],
  ['navigator, blind', 'rescue --strategies navigator --preset blind --exact'],
  ['tracker, classic', `sugar --strategies tracker ${sampled(100_000)}`],
  ...Object.entries({ wild: 2000, nightmare: 1500, canopy: 1000, tesseract: 400 }).flatMap(
    ([preset, games]) => [
      [`tracker, ${preset}`, `sugar --strategies tracker --preset ${preset} ${sampled(games)}`],
      [`patrol, ${preset}`, `sugar --strategies patrol --preset ${preset} ${sampled(300)}`],
    ],
  ),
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
