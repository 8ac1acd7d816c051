export interface SocketListener {
  onMessage(text: string): void;
  /** With the code that the other end gave, if it gave one. */
  onClose(code: number): void;
}

/** An open WebSocket. It must be listened to at once. */
export interface Socket {
  listen(listener: SocketListener): void;
  send(text: string): void;
  close(code: number): void;
}

export interface Server {
  /** Where it listens, as ADDRESS:PORT, with the port that it was given. */
  address: string;
  /** One for each of this machine's addresses at which it answers, the likeliest first. */
  links: string[];
  close(): void;
}

/** The host's way to reach another machine. A failure is a DataError, and a bad address or link a UsageError. */
export interface Network {
  /** Resolves once the socket is open. */
  connect(link: string, signal: AbortSignal): Promise<Socket>;
  /** Serves the applet and its socket to whoever has the secret. Missing in a browser. */
  listen?(address: string, secret: string, onSocket: (socket: Socket) => void): Promise<Server>;
  /** In a page that a friend's program has served, its own link. */
  invitation?: string;
}

/** The longest true message is about a third of this. */
export const LONGEST_MESSAGE = 4096;
