import { unleashMonkey } from '../support/monkey';

// For a long run: MONKEY_STEPS=20000 MONKEY_SEED=any npx jest monkey
const steps = Number(process.env.MONKEY_STEPS ?? 900);

test(
  'random keys, clicks, pastes and resizes never throw',
  async () => {
    const reached = await unleashMonkey(process.env.MONKEY_SEED ?? 'suite', steps);
    const screens = ['Home', 'Form', 'Play', 'Watch', 'Library', 'Scores', 'Reader', 'Opening'];
    expect([...reached]).toEqual(expect.arrayContaining(screens.map((name) => `${name}Screen`)));
  },
  1000 * steps,
);
