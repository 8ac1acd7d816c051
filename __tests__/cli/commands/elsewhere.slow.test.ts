import { followAdvice } from '../../support/elsewhere';
import { movesOf, setupOf } from '../../support/games';

test('following the advice on 1,000 paper deals takes as few shots as strategic does', async () => {
  const setup = setupOf('battleship', 'paper');
  const shots = { advised: 0, strategic: 0 };
  for (let deal = 1; deal <= 1000; deal++) {
    shots.advised += (await followAdvice(setup, `deal ${deal}`)).turns.length;
    shots.strategic += movesOf(setup, `deal ${deal}`, 'strategic').length;
  }
  process.stderr.write(`Shots on 1,000 paper deals: ${JSON.stringify(shots)}\n`);
  expect(shots.advised).toBeLessThanOrEqual(shots.strategic);
}, 900_000);
