import { Cancelled } from '../errors';

export interface Request {
  method: string;
  args: unknown[];
}

export type Reply = { result: unknown } | { error: unknown };

/** A worker that answers each request in turn. Closing it stops it at once, in the middle of anything. */
export interface Port {
  send(request: Request): void;
  close(): void;
}

/** The host's worker threads. */
export interface Threads {
  /** How many can run at once. */
  cores: number;
  start(onReply: (reply: Reply) => void): Port;
}

/** What a worker does with a request. */
export function answer(service: object, { method, args }: Request): Reply {
  try {
    return { result: (service as Record<string, (...args: unknown[]) => unknown>)[method]!(...args) };
  } catch (error) {
    return { error };
  }
}

type Service<S> = Record<keyof S, (...args: never[]) => unknown>;

/** Calls the methods of a service on a worker of its own, which starts with the first call. */
export class Thread<S extends Service<S>> {
  private port: Port | undefined;
  private readonly waiting: ((reply: Reply) => void)[] = [];
  private isClosed = false;

  constructor(private readonly threads: Threads) {}

  get callsWaiting(): number {
    return this.waiting.length;
  }

  /** Throws Cancelled if the thread is closed first. */
  async call<M extends keyof S & string>(method: M, ...args: Parameters<S[M]>): Promise<ReturnType<S[M]>> {
    if (this.isClosed) throw new Cancelled();
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.push(resolve);
      this.port ??= this.threads.start((next) => this.waiting.shift()?.(next));
      this.port.send({ method, args });
    });
    if (this.isClosed) throw new Cancelled();
    if ('error' in reply) throw reply.error;
    return reply.result as ReturnType<S[M]>;
  }

  close(): void {
    this.isClosed = true;
    this.port?.close();
    for (const deliver of this.waiting.splice(0)) deliver({ result: undefined });
  }
}
