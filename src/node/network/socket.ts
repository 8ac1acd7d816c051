import type { WebSocket } from 'ws';
import { causeOf, codeOf, DataError } from '../../core/errors';
import { LONGEST_MESSAGE, type Socket } from '../../core/host/network';
import { RateLimit } from '../../core/host/rate-limit';
import { printable } from '../../core/text';
import { systemClock } from '../clock';

/** `closeTimeout` is how long an end that never replies to a close can keep this program from ending. */
export const SOCKET_OPTIONS = { maxPayload: LONGEST_MESSAGE, perMessageDeflate: false, closeTimeout: 1000 };

const PINGS_A_SECOND = 10;

export function socketOf(webSocket: WebSocket): Socket {
  // Every error is followed by a close.
  webSocket.on('error', () => undefined);
  // Pings are answered beneath the messages, and so beneath their limit.
  const pings = new RateLimit(systemClock, PINGS_A_SECOND);
  webSocket.on('ping', () => pings.allows() || webSocket.terminate());
  return {
    listen(listener) {
      webSocket.on('message', (data: Buffer) => listener.onMessage(data.toString()));
      webSocket.on('close', (code) => listener.onClose(code));
    },
    send: (text) => webSocket.send(text),
    close: (code) => webSocket.close(code),
  };
}

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'another program is using that port',
  EADDRNOTAVAIL: 'this machine has no such address',
  ECONNREFUSED: 'nothing is listening there. Is the host still waiting?',
  ENOTFOUND: 'there is no machine of that name',
  EAI_AGAIN: 'its name could not be looked up',
  EHOSTUNREACH: 'there is no way to it from this network',
  ENETUNREACH: 'there is no way to it from this network',
};

/** A sentence that says why something failed. */
export function failureOf(what: string, error: unknown): DataError {
  return new DataError(
    printable(`${what}: ${CAUSES[codeOf(error) ?? ''] ?? causeOf(error)}`).replace(/(?<![.?])$/, '.'),
  );
}
