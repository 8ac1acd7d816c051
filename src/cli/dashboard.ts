import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { systemClock } from '../node/clock';
import { nodeNetwork } from '../node/network';
import { PACKAGE_ROOT } from '../node/package-root';
import { childPrograms } from '../node/program/bot-process';
import { SystemSpeaker } from '../node/speaker';
import { workerThreads } from '../node/threads';
import { streamTty } from '../node/tty';
import type { BotSpec } from '../play/contender/programs';
import { startApp } from '../tui';
import type { AppOptions } from '../tui/shell/app';
import type { Route } from '../tui/shell/route';
import { TRUE_COLOUR, type Display } from '../tui/terminal/tty';
import type { Context } from './context';
import { dataFolderOf } from './data-folder';
import { writeGif } from './output';

function optionsFor(context: Context, suspend: (() => void) | undefined): AppOptions {
  const { stdin, stdout, env } = context.environment;
  const { color, mouse, animation, sound } = context.flags;
  return {
    host: {
      tty: streamTty({ stdin, stdout }),
      storage: dataFolderOf(context).storage,
      clock: systemClock,
      threads: workerThreads,
      programs: childPrograms,
      network: nodeNetwork,
      openSpeaker: () => new SystemSpeaker(env.PATH ?? ''),
      inputFile: existsSync('input.txt') ? 'input.txt' : join(PACKAGE_ROOT, 'examples', 'input.txt'),
      copy(text) {
        stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
        return Promise.resolve('sent');
      },
      saveGif(name, gif) {
        writeGif(name, gif);
        return resolve(name);
      },
      canQuit: true,
      suspend,
    },
    display: {
      ascii: context.isAscii,
      colours: color ? coloursOf(env) : 0,
      mouse,
      background: backgroundOf(env),
    },
    animation,
    sound,
  };
}

/** Windows Terminal has true colour, and does not say so. */
export function coloursOf({ NO_COLOR, TERM, COLORTERM, WT_SESSION }: NodeJS.ProcessEnv): Display['colours'] {
  if (NO_COLOR) return 0;
  if (TERM === 'linux') return 8;
  return COLORTERM === 'truecolor' || COLORTERM === '24bit' || WT_SESSION ? TRUE_COLOUR : 256;
}

/** Some terminals tell their background, as the last field of this variable. */
function backgroundOf(env: NodeJS.ProcessEnv): Display['background'] {
  const colour = env.COLORFGBG?.split(';').at(-1);
  if (colour === '0') return 'dark';
  return colour === '7' || colour === '15' ? 'light' : undefined;
}

/** Runs the dashboard as this process's own. */
export async function runDashboard(context: Context, route: Route, bots?: BotSpec[]): Promise<void> {
  const onStop = () => app.suspend();
  const stopProcess = () => {
    process.off('SIGTSTP', onStop);
    // The whole group, as the terminal's own Ctrl-Z would, so that a parent such as npm stops too.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', onStop);
  };
  const canStop = process.platform !== 'win32';
  // Under tmux, blessed would run `tmux -V` and wait for the answer, which nothing here needs.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const app = startApp({ ...optionsFor(context, canStop ? stopProcess : undefined), bots }, route);
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // First in line, so that the terminal is restored whatever the other handlers do.
  process.prependListener('exit', () => app.quit());
  if (canStop) process.on('SIGTSTP', onStop);
  try {
    context.exitStatus = (await app.finished) || context.exitStatus;
  } finally {
    process.off('SIGTSTP', onStop);
    // Pausing a stream does not always stop it from keeping the process alive.
    context.environment.stdin.destroy();
  }
}
