import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Socket } from '../../core/host/network';
import { failureOf, SOCKET_OPTIONS, socketOf } from './socket';

const PATIENCE_MS = 10_000;

/** What the library's messages mean here. */
const MEANINGS: [RegExp, string][] = [
  [/response: 404/, 'no duel is at that link. Check its last part, or ask the host for a new one'],
  [/timed out/, 'it does not answer. Are you on the same network, and does its firewall let you in?'],
];

export async function connect(link: string, signal: AbortSignal): Promise<Socket> {
  try {
    const webSocket = new WebSocket(link, { ...SOCKET_OPTIONS, handshakeTimeout: PATIENCE_MS });
    const socket = socketOf(webSocket);
    await once(webSocket, 'open', { signal }).catch((error: unknown) => {
      webSocket.terminate();
      throw error;
    });
    return socket;
  } catch (error) {
    const meaning = MEANINGS.find(([pattern]) => pattern.test((error as Error).message))?.[1];
    throw failureOf(`Cannot join ${link}`, meaning ?? error);
  }
}
