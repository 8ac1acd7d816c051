import { openRoute } from './router';
import { App, type AppOptions } from './shell/app';
import type { Route } from './shell/route';

export function startApp(options: AppOptions, route: Route): App {
  const app = new App(options, openRoute);
  app.start(route);
  return app;
}
