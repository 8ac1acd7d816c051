export interface BotSpec {
  name: string;
  /** A line for the system's shell. */
  command: string;
  /** For its first reply, which includes starting up, and for each later one. */
  startTimeoutMs: number;
  moveTimeoutMs: number;
}

export const DEFAULT_TIMEOUTS = { startTimeoutMs: 5000, moveTimeoutMs: 2000 };
