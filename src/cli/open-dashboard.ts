import type { Route } from '../tui/shell/route';
import type { Context } from './context';

/** Loaded only here, because blessed takes longer to load than most commands take to run. */
export function openDashboard(context: Context, route: Route): Promise<void> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (require('./dashboard') as typeof import('./dashboard')).runDashboard(context, route);
}
