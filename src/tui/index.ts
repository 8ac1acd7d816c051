import { availableParallelism } from 'node:os';
import { App } from './app';
import type { AppOptions } from './app';
import type { Opening } from './routes';
import { HomeScreen } from './screens/home';
import { realTimers } from './timers';

export type { Opening } from './routes';
export type DashboardRequest = Omit<AppOptions, 'timers' | 'threads' | 'sampleGames' | 'stopProcess'>;

const SAMPLE_GAMES = 500;

/** The dashboard on its first screen, with the home screen beneath. If that cannot open, the terminal is restored. */
export function startApp(options: AppOptions, opening: Opening): App {
  const app = new App(options);
  try {
    app.push(new HomeScreen(app));
    if (opening.screen !== 'home') (require('./routes') as typeof import('./routes')).open(app, opening);
    app.draw();
  } catch (error) {
    app.quit();
    throw error;
  }
  return app;
}

/** Runs the dashboard as this process's own, and resolves with the exit status. */
export async function openDashboard(request: DashboardRequest, opening: Opening): Promise<number> {
  const onStop = () => app.suspend();
  const stopProcess = () => {
    process.off('SIGTSTP', onStop);
    // The whole group, as the terminal's own Ctrl-Z would, so that a parent such as npm stops too.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', onStop);
  };
  const canStop = process.platform !== 'win32';
  const system = {
    timers: realTimers,
    threads: availableParallelism(),
    sampleGames: SAMPLE_GAMES,
    stopProcess: canStop ? stopProcess : undefined,
  };
  const app = startApp({ ...request, ...system }, opening);

  // First in line, so that the terminal is restored whatever the other handlers do.
  process.prependListener('exit', () => app.quit());
  if (canStop) process.on('SIGTSTP', onStop);
  const status = await app.finished;
  process.off('SIGTSTP', onStop);
  // Pausing a stream does not always stop it from keeping the process alive.
  request.terminal.input.destroy();
  return status;
}
