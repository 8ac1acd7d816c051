// The host's server. It has one path, which is the secret, and there it serves the applet and one kind of socket.
import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { WebSocketServer } from 'ws';
import type { Server, Socket } from '../../core/host/network';
import { RateLimit } from '../../core/host/rate-limit';
import { systemClock } from '../clock';
import { PACKAGE_ROOT } from '../package-root';
import { reachableAt, readAddress, writeAddress } from './addresses';
import { failureOf, SOCKET_OPTIONS, socketOf } from './socket';

const REQUESTS_A_SECOND = 20;
const MOST_CONNECTIONS = 100;
/** For a request to arrive whole. */
const TIMEOUTS = { headersTimeout: 5000, requestTimeout: 5000, connectionsCheckingInterval: 1000 };

const PAGE_HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cache-Control': 'no-store',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** The applet, told that it is an invitation, and allowed to call the place that it came from. */
function invitationPage(): string {
  return readFileSync(join(PACKAGE_ROOT, 'dist', 'bundle', 'applet.html'), 'utf8')
    .replace("default-src 'none';", "default-src 'none'; connect-src 'self';")
    .replace('<!-- recording -->', '<template id="invitation"></template>');
}

const digestOf = (text: string) => createHash('sha256').update(text).digest();

export async function serve(
  address: string,
  secret: string,
  onSocket: (socket: Socket) => void,
): Promise<Server> {
  const { host, port } = readAddress(address);
  const page = invitationPage();
  const rate = new RateLimit(systemClock, REQUESTS_A_SECOND);

  /** A stranger's requests are not counted, so they cannot use up the friend's. */
  function refusalOf({ url = '', method }: IncomingMessage): number | undefined {
    // Some messengers add a query to any link.
    const path = url.replace(/\/?(\?.*)?$/, '');
    if (!timingSafeEqual(digestOf(path), digestOf(`/${secret}`)) || method !== 'GET') return 404;
    return rate.allows() ? undefined : 429;
  }

  const sockets = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true });
  const server = createServer(TIMEOUTS, (request, response) => {
    const refusal = refusalOf(request);
    if (refusal === undefined) response.writeHead(200, PAGE_HEADERS).end(page);
    else response.writeHead(refusal, { Connection: 'close' }).end();
  });
  server.maxConnections = MOST_CONNECTIONS;
  server.on('upgrade', (request, stream, head) => {
    const refusal = refusalOf(request);
    if (refusal === undefined)
      return sockets.handleUpgrade(request, stream, head, (opened) => onSocket(socketOf(opened)));
    stream.on('error', () => undefined);
    stream.end(`HTTP/1.1 ${refusal} ${STATUS_CODES[refusal]}\r\nConnection: close\r\n\r\n`, () =>
      stream.destroy(),
    );
  });

  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw failureOf(`Cannot host on ${writeAddress(host, port)}`, error);
  });
  const given = (server.address() as AddressInfo).port;
  return {
    address: writeAddress(host, given),
    links: reachableAt(host, networkInterfaces()).map(
      (name) => `http://${writeAddress(name, given)}/${secret}`,
    ),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
