import { DataError } from '../../src/core/errors';
import { Random } from '../../src/core/game/random';
import { resolveOptions, setUp } from '../../src/core/game/setup';
import { duel, opponentNamed, REMOTE_FRIEND } from '../../src/games/battleship/duel';
import { elsewhere } from '../../src/games/battleship/elsewhere';
import { gameElsewhere } from '../../src/play/elsewhere';
import { LESSONS } from '../../src/play/lessons/catalogue';
import { visit } from './dashboard';
import { movesOf, recordingOf, setupOf } from './games';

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
  [54, 60],
  [44, 36],
  [2, 2],
];

const solo = setupOf('battleship');
const { recording } = recordingOf(solo, 'monkey', movesOf(solo, 'monkey', 'hunt'));
const startOf = ({ game, options }) => ({ screen: 'start', game, options, name: 'Ada', hasOpening: true });
const duelOf = (typed) => setUp(duel, resolveOptions(duel, 'classic', typed));
const duelAgainstHunt = (typed = {}) => ({
  screen: 'begin',
  request: {
    setup: duelOf({ ...opponentNamed('hunt'), ...typed }),
    player: 'Ada',
    seed: '1',
    isSeedChosen: false,
  },
});

/** It opens no socket, whatever address is typed, and nobody ever comes. */
const EMPTY_NETWORK = {
  listen: async (address, secret) => ({ address, links: [`http://nowhere/${secret}`], close() {} }),
  connect: () => Promise.reject(new DataError('Nobody is there.')),
};

/** Where it is let loose: at a route, after some keys. Chance alone would seldom take it as far as these. */
const STARTS = {
  home: [{ screen: 'home' }],
  rescue: [startOf(setupOf('rescue'))],
  sugar: [startOf(setupOf('sugar', 'wild'))],
  battleship: [startOf(solo)],
  result: [startOf(solo), 'g', 'y'],
  placing: [duelAgainstHunt()],
  duel: [duelAgainstHunt(), 'enter'],
  salvo: [duelAgainstHunt({ salvo: 'on' }), 'enter'],
  lobby: [{ screen: 'meet', meeting: { role: 'host', setup: duelOf(REMOTE_FRIEND), name: 'Ada' } }],
  elsewhere: [
    { screen: 'begin', request: gameElsewhere(setUp(elsewhere, resolveOptions(elsewhere, 'paper')), 'Ada') },
  ],
  form: [{ screen: 'set up', game: solo.game }],
  race: [{ screen: 'race form' }, 'enter'],
  replay: [{ screen: 'finished game', recording }],
  mistake: [{ screen: 'finished game', recording }, ']'],
  puzzle: [{ screen: 'finished game', recording }, 'r'],
  lessons: [{ screen: 'lessons' }],
  lesson: [{ screen: 'lesson', lesson: LESSONS[5] }],
  daily: [{ screen: 'daily' }],
  library: [{ screen: 'library' }],
  record: [{ screen: 'record' }],
  scores: [{ screen: 'scores' }],
  help: [{ screen: 'settings' }, '\x1bOP'],
};

const STEPS_AT_A_START = 25;

/** Random keys, clicks, pastes and resizes. Returns how many of them each kind of screen was given. */
export async function unleashMonkey(seed, rounds) {
  const random = new Random(['monkey', seed]);
  // A host that cannot quit, so that no key ends the run.
  const user = await visit(undefined, {
    animation: true,
    host: { suspend() {}, canQuit: false, network: EMPTY_NETWORK },
  });
  const given = {};
  // It must not run what it has typed as a bot's command, nor wait for a thousand games.
  const tame = ({ form } = user.app.top) =>
    form?.values.bot !== undefined && Object.assign(form.values, { bot: '', games: '2' });

  for (const [route, ...keys] of Array(rounds).fill(Object.values(STARTS)).flat()) {
    user.app.goHome();
    await user.resize(80, 24);
    if (route.screen !== 'home') user.app.go(route);
    tame();
    await user.wait(1000);
    await user.press(...keys);
    for (let step = 0; step < STEPS_AT_A_START; step++) {
      tame();
      const { name } = user.app.top.constructor;
      given[name] = (given[name] ?? 0) + 1;
      const roll = random.below(100);
      if (roll < 70) await user.send(random.pick(KEYS));
      else if (roll < 84)
        await user.clickAt(random.below(user.terminal.cols), random.below(user.terminal.rows));
      else if (roll < 88) await user.send(`\x1b[200~${random.pick(PASTES)}\x1b[201~`);
      else if (roll < 92) await user.resize(...random.pick(SIZES));
      else await user.wait(300);
    }
  }
  return given;
}
