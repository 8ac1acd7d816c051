import type { Network } from '../../core/host/network';

/** Loaded only when it is used, so that nothing else waits for it. */
export const nodeNetwork: Network = {
  connect: async (link, signal) => (await import('./client.js')).connect(link, signal),
  listen: async (address, secret, onSocket) => (await import('./server.js')).serve(address, secret, onSocket),
};
