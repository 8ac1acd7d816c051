import { Random } from '../../src/core/random';
import { visit } from './dashboard';

const KEYS = [
  ...[
    '\r',
    '\r',
    '\r',
    '\x1b[A',
    '\x1b[B',
    '\x1b[B',
    '\x1b[B',
    '\x1b[C',
    '\x1b[D',
    '\x1b[H',
    '\x1b[F',
    '\x1b[5~',
    '\x1b[6~',
    '\x1b[3~',
  ],
  ...[
    '\x1b',
    '\t',
    '\x1b[Z',
    '\x7f',
    '\x15',
    '\x1a',
    '\x1bOP',
    '\x1b[<64;1;1M',
    '\x1b[99;',
    '李',
    '🦥',
    'e\u0301',
  ],
  ...' ?:/-+.,<>[](12349abcdefgijkmnoprstvwxyyyz',
];
const PASTES = [
  'b2',
  '3,4',
  '{red-fg}x{/}',
  '\x1b[2J\x9b',
  '李雷'.repeat(40),
  'hint\nhint',
  '9'.repeat(30),
  '',
];
const SIZES = [
  [80, 24],
  [80, 24],
  [140, 45],
  [60, 20],
  [61, 33],
  [200, 21],
  [131, 28],
  [2, 2],
];

/** Random keys, clicks, pastes and resizes. Returns the kinds of screen that it reached. */
export async function unleashMonkey(seed, steps, options = {}) {
  const random = new Random(['monkey', seed]);
  const user = await visit(undefined, { animation: true, host: { suspend() {} }, ...options });
  const reached = new Set();
  for (let step = 0; step < steps; step++) {
    const roll = random.below(100);
    const { top } = user.app;
    // It must not run what it has typed as a bot's command, nor wait for a thousand games.
    if (top.form?.values.bot !== undefined) Object.assign(top.form.values, { bot: '', games: '2' });

    if (step % 50 === 0) {
      user.app.goHome();
      await user.resize(80, 24);
      await user.clickAt(5, 4 + ((step / 50) % 9));
    } else if (step % 100 === 1) await user.press('enter');
    else if (roll < 70) await user.send(random.pick(KEYS));
    else if (roll < 84)
      await user.clickAt(random.below(user.terminal.cols), random.below(user.terminal.rows));
    else if (roll < 88) await user.send(`\x1b[200~${random.pick(PASTES)}\x1b[201~`);
    else if (roll < 92) await user.resize(...random.pick(SIZES));
    else await user.wait(300);

    if (!user.app.top)
      return new Set([...reached, ...(await unleashMonkey(`${seed}+`, steps - step - 1, options))]);
    reached.add(user.app.top.constructor.name);
  }
  return reached;
}
