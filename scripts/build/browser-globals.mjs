// What blessed expects of Node, as far as it runs in a browser. It only listens to the process for its end.
const ignore = () => undefined;

export const process = {
  env: {},
  platform: 'browser',
  on: ignore,
  removeListener: ignore,
  removeAllListeners: ignore,
  listeners: () => [],
  nextTick: (action) => void Promise.resolve().then(action),
};
export const global = { setImmediate: process.nextTick };
