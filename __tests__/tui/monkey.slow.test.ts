import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/folder';
import { unleashMonkey } from '../support/monkey';

// For a long run: MONKEY_ROUNDS=40 MONKEY_SEED=any npm run test:slow -- monkey
const rounds = Number(process.env.MONKEY_ROUNDS ?? 4);

/** From the source, so that a new screen cannot be forgotten. */
const screens = readdirSync(join(ROOT, 'src', 'tui'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .flatMap(
    (file) =>
      /class (\w+) implements Screen/.exec(readFileSync(join(ROOT, 'src', 'tui', file), 'utf8'))?.[1] ?? [],
  );

test(
  'random keys, clicks, pastes and resizes never throw, on any screen',
  async () => {
    const given = await unleashMonkey(process.env.MONKEY_SEED ?? 'suite', rounds);
    expect(screens).toEqual(expect.arrayContaining(['ReplayScreen', 'LessonScreen', 'PlacingScreen']));
    // The opening ends at the first key, and is shown only once.
    expect(screens.filter((name) => (given[name] ?? 0) < (name === 'OpeningScreen' ? 1 : 10))).toEqual([]);
  },
  120_000 * rounds,
);
