// For more seeds: GRADE_SEEDS=20 npm run test:slow -- grade/java
import { BATTLESHIP_BUGS, ENDLESS_LOOP, RESCUE_BUGS } from './bugs';
import { javaTest, testVariants } from './support';

const seeds = Array.from({ length: Number(process.env.GRADE_SEEDS ?? 1) }, (_, index) => String(index + 1));

describe.each(seeds)('on seed %s', (seed) => {
  describe.each([
    ['battleship-java', BATTLESHIP_BUGS],
    ['rescue-java', RESCUE_BUGS],
  ])('%s', (name, bugs) => {
    testVariants(
      name,
      { 'is right': { edits: [] }, ...bugs },
      { testHere: javaTest, flags: ['--seed', seed] },
    );
  });
});

describe('battleship-java, with little time', () => {
  testVariants(
    'battleship-java',
    { 'loops for ever': ENDLESS_LOOP },
    { testHere: javaTest, flags: ['--timeout', '2'] },
  );
});
