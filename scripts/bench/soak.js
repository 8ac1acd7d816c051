const { setTimeout: sleep } = require('node:timers/promises');
const { bench, dashboard } = require('./run.js');

const MINUTES = 10;

module.exports = async function* soak() {
  const { megabytes } = await bench(
    'battleship --strategies strategic --until sunk --games 10000000 --jobs 2',
  );
  yield ['peak memory over ten million games, 2 jobs', `${megabytes.toFixed(0)} MB`];

  const screen = dashboard(['watch', 'battleship', '--games', '100000000'], '120x30');
  await screen.sees('gridseek');
  const readings = [];
  for (let minute = 0; minute < MINUTES; minute++) {
    await sleep(60_000);
    readings.push((await screen.usage()).megabytes.toFixed(0));
  }
  await screen.close();
  yield ['memory of watch, by the minute', `${readings.join(' ')} MB`];
};
