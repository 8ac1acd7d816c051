// The whole list of bugs, and more seeds, take minutes: GRADE_SEEDS=20 npm test -- grade
import { BATTLESHIP_BUGS, RESCUE_BUGS } from './bugs';
import { edited, grade, GRADE_SEEDS, javaTest, longTest, sample } from './support';

const seeds = Array.from({ length: Number(GRADE_SEEDS ?? 1) }, (_, index) => String(index + 1));
/** Each is right in all else, so it stands for the correct program too. */
const QUICK = ['reads past the edge, and exits with status 0', 'flies port down the wrong way'];
const isWanted = ([name]) => GRADE_SEEDS !== undefined || QUICK.includes(name);

describe.each([
  ['battleship', BATTLESHIP_BUGS],
  ['rescue', RESCUE_BUGS],
])('%s in Java', (game, bugs) => {
  longTest.each(seeds)('a correct program gets full marks on seed %s', async (seed) => {
    const { checks, score, ok } = await grade(game, sample(`${game}-java`), ['--seed', seed]);
    expect(checks.filter(({ status }) => status !== 'pass')).toEqual([]);
    expect([score, ok]).toEqual([100, true]);
  });

  javaTest.each(Object.entries(bugs).filter(isWanted))(
    'one that %s',
    async (name, { edits, fails, says }) => {
      const flags = name === 'loops for ever' ? ['--timeout', '5'] : [];
      const { failed, by, ok, score } = await grade(game, edited(`${game}-java`, edits), flags);
      expect(failed.toSorted()).toEqual(fails.toSorted());
      expect(by[fails[0] ?? 'honest counts'].detail).toMatch(says);
      expect([ok, score === 100]).toEqual([fails.length === 0, fails.length === 0]);
    },
  );
});
