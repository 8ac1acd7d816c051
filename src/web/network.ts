import { DataError } from '../core/errors';
import type { Network, Socket } from '../core/host/network';

function socketOf(webSocket: WebSocket): Socket {
  return {
    listen(listener) {
      webSocket.onmessage = ({ data }) => listener.onMessage(String(data));
      webSocket.onclose = ({ code }) => listener.onClose(code);
    },
    send: (text) => webSocket.send(text),
    close: (code) => webSocket.close(code),
  };
}

/** For a page that a friend's program has served. It may call that program, and nothing else. */
export const pageNetwork: Network = {
  invitation: location.origin + location.pathname,
  connect: (link) =>
    new Promise((resolve, reject) => {
      const webSocket = new WebSocket(link.replace(/^http/, 'ws'));
      webSocket.onopen = () => resolve(socketOf(webSocket));
      webSocket.onclose = () => reject(new DataError('Your friend is not hosting that duel just now.'));
    }),
};
