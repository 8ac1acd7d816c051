import { meanOf } from '../../src/core/numbers';
import { JungleTables } from '../../src/games/sugar/belief/jungle-tables';
import { calibrate, keyOf } from '../../src/games/sugar/coach/calibration';
import calibrations from '../../src/games/sugar/coach/calibration.json';
import { setupOf } from '../support/games';
import { reviewOf } from '../support/recordings';

const DEALS = 60;

// The manual's figures are the same, over more deals: `npm run bench -- coach`.
test.each([
  ['battleship', 'classic', {}, 'parity'],
  ['battleship', 'paper', {}, 'parity'],
  ['battleship', 'russian', {}, 'hunt'],
  ['battleship', 'standard', {}, 'parity'],
  ['rescue', 'ranges', {}, 'random'],
  ['sugar', 'classic', {}, 'patrol'],
  ['sugar', 'classic', { trail: 10 }, 'patrol'],
])(
  'on %s %s %j, luck is within noise of zero or a tenth of the loss, for the best strategy and for %s',
  (game, preset, options, weaker) => {
    const setup = setupOf(game, preset, options);
    for (const name of [setup.game.champion, weaker]) {
      const summaries = Array.from(
        { length: DEALS },
        (_, deal) => reviewOf(setup, `account ${deal}`, name).summary,
      );
      const [loss, luck] = ['loss', 'luck'].map((key) => meanOf(summaries.map((summary) => summary[key])));
      const error = Math.sqrt(meanOf(summaries.map((summary) => (summary.luck - luck) ** 2)) / (DEALS - 1));
      // Fourteen figures are tested, so noise is three standard errors.
      expect({ name, luck, isFair: Math.abs(luck) <= Math.max(3 * error, loss / 10) }).toEqual({
        name,
        luck,
        isFair: true,
      });
    }
  },
  300_000,
);

test("Sugar's stored calibration is still what playouts show. If not, run scripts/coach-weights", () => {
  const { options } = setupOf('sugar');
  const [stored, measured] = [calibrations[keyOf(options)], calibrate(new JungleTables(options))];
  expect(
    [measured.pace - stored.pace, measured.charge - stored.charge].filter((gap) => !(Math.abs(gap) < 0.1)),
  ).toEqual([]);
});
