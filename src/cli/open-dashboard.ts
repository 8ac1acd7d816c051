import type { BotSpec } from '../play/contender/programs';
import type { Route } from '../tui/shell/route';
import type { Context } from './context';

/** Loaded only here, because blessed takes longer to load than most commands take to run. */
export async function openDashboard(context: Context, route: Route, bots?: BotSpec[]): Promise<void> {
  await (await import('./dashboard.js')).runDashboard(context, route, bots);
}
