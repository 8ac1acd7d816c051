// Duels between two machines. Everything here listens on, and connects to, the loopback address only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { PassThrough, Writable } from 'node:stream';
import { WebSocket, WebSocketServer } from 'ws';
import { createCli } from '../../src/cli/program';
import { Grid } from '../../src/core/game/grid';
import { cellsOf } from '../../src/games/battleship/rules/fleet';
import { BIN, tempDir, tempFolder } from './folder';
import { until } from './processes';
import { latestGame } from './recordings';

export const LOOPBACK = '127.0.0.1:0';
export const LENGTHS = [5, 4, 3, 3, 2];

export const label = (cell) => new Grid(10).label(cell);
export const cellsIn = (fleet) => fleet.flatMap((ship, index) => cellsOf(ship, LENGTHS[index]));
export const placeOf = (fleet) =>
  fleet
    .map(({ start, step }, ship) => `${label(start)}-${label(start + step * (LENGTHS[ship] - 1))}`)
    .join(' ');

/** Along the left edge, and along the top. Neither reaches row 10 or column J. */
export const ROWS = [0, 20, 40, 60, 80].map((start) => ({ start, step: 1 }));
export const COLUMNS = [0, 2, 4, 6, 8].map((start) => ({ start, step: 10 }));
export const MISSES = [...Array(10).keys()].flatMap((at) => (at < 9 ? [90 + at, 10 * at + 9] : 99));

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** `play battleship` in plain mode, with its input left open. `isProcess` runs the built command, which can be killed. */
export function startPlayer(args, { dataDir = tempDir(), typed = false, isProcess = false } = {}) {
  const argv = ['play', 'battleship', ...args, '--data-dir', dataDir];
  const player = { dataDir, stdout: '', stderr: '', status: undefined };
  let stdin, exited, stop;
  if (isProcess) {
    const child = spawn(process.execPath, [BIN, ...argv]);
    for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (player[name] += chunk));
    stdin = child.stdin.on('error', () => undefined);
    exited = once(child, 'close').then(([status, signal]) => status ?? signal);
    stop = () => child.kill('SIGKILL');
  } else {
    const sink = (name) =>
      new Writable({ write: (chunk, _encoding, done) => ((player[name] += chunk), done()) });
    stdin = Object.assign(new PassThrough(), { isTTY: typed });
    const cli = createCli({ stdin, stdout: sink('stdout'), stderr: sink('stderr'), env: {} });
    exited = cli.run(argv);
    stop = () => stdin.end();
  }
  exited = exited.then((status) => (player.status = status));

  async function sees(pattern, stream = 'stdout') {
    await until(() => new RegExp(pattern).test(player[stream])).catch(() => {
      throw new Error(`${pattern} is not in the ${stream}:\n${player.stdout}\n${player.stderr}`);
    });
    return new RegExp(pattern).exec(player[stream]);
  }
  const kill = () => (stop(), exited);
  cleanUps.push(kill);
  return Object.assign(player, {
    exited,
    sees,
    kill,
    type: (...lines) => stdin.write(`${lines.flat().join('\n')}\n`),
    link: async () => (await sees(/http:\/\/127\.0\.0\.1:\d+\/\w+(?=\n)/, 'stderr'))[0],
    recording: () => latestGame(tempFolder(dataDir)),
  });
}

export const startHost = (args = [], options = {}) =>
  startPlayer(
    [
      '--host',
      LOOPBACK,
      '--name',
      'Ada',
      ...(args.includes('--place') ? [] : ['--place', placeOf(ROWS)]),
      ...args,
    ],
    options,
  );

export const startGuest = (link, args = [], options = {}) =>
  startPlayer(
    [
      '--join',
      link,
      '--name',
      'Bob',
      ...(args.includes('--place') ? [] : ['--place', placeOf(COLUMNS)]),
      ...args,
    ],
    options,
  );

/** The path is sent as it stands, dots and all. */
export async function fetchFrom(link, path = new URL(link).pathname, method = 'GET') {
  const [response] = await once(
    get({ host: '127.0.0.1', port: new URL(link).port, path, method, agent: false }),
    'response',
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    body: Buffer.concat(await response.toArray()).toString(),
  };
}

/** A tunnel to a host, which keeps all that passes through it and can be cut. */
export async function startTunnel(link) {
  const tunnel = { link: '', fromHost: [], fromGuest: [], isCut: false };
  const server = createServer(async ({ url }, response) => {
    const { status, headers, body } = await fetchFrom(link, url);
    response.writeHead(status, headers).end(body);
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, stream, head) => {
    if (tunnel.isCut) return stream.destroy();
    const host = new WebSocket(new URL(request.url, link)).on('error', () => stream.destroy());
    host.on('open', () =>
      sockets.handleUpgrade(request, stream, head, (guest) => {
        for (const [from, to, log] of [
          [host, guest, tunnel.fromHost],
          [guest, host, tunnel.fromGuest],
        ]) {
          from.on('message', (data) => (log.push(String(data)), to.send(String(data))));
          from.on('close', () => (tunnel.isCut ? to.terminate() : to.close()));
        }
      }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  tunnel.link = `http://127.0.0.1:${server.address().port}${new URL(link).pathname}`;
  const cut = () => {
    tunnel.isCut = true;
    sockets.clients.forEach((guest) => guest.terminate());
  };
  cleanUps.push(() => (cut(), server.close(), server.closeAllConnections()));
  return Object.assign(tunnel, { cut });
}

/** A guest that sends whatever a test likes. */
export async function rogueGuest(link, { seat = 'r'.repeat(20), name = 'Eve' } = {}) {
  const socket = new WebSocket(link);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  socket.on('error', () => undefined);
  cleanUps.push(() => socket.terminate());
  let said = { round: 0 };
  return {
    socket,
    heard,
    closed: new Promise((resolve) => socket.on('close', resolve)),
    say: (news = {}) =>
      socket.send(JSON.stringify({ gridseek: 1, name, seat, statement: (said = { ...said, ...news }) })),
    /** The host's statement, once it is as wanted. */
    async hears(isWanted) {
      await until(() => heard.length > 0 && isWanted(heard.at(-1).statement));
      return heard.at(-1).statement;
    },
  };
}
