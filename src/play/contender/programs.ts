export interface BuildFailure {
  summary: string;
  stderr: readonly string[];
}

export interface BotSpec {
  name: string;
  /** A line for the system's shell. */
  command: string;
  /** Where it runs, if not in the current folder. */
  folder?: string;
  /** Why there is no program to run, with what the compiler said. It is ranked all the same. */
  failure?: BuildFailure;
  /** For its first reply, which includes starting up, and for each later one. */
  startTimeoutMs: number;
  moveTimeoutMs: number;
}

export const DEFAULT_TIMEOUTS = { startTimeoutMs: 5000, moveTimeoutMs: 2000 };

export interface Trouble {
  kind: 'exit' | 'crash' | 'stall' | 'flood';
  summary: string;
}

/** One run of a bot's program, asked one question at a time. */
export interface Program {
  readonly stderrTail: readonly string[];
  readonly hasAnswered: boolean;
  tell(lines: readonly string[]): void;
  /** Sends the lines, and waits for one in reply. `flag` is what sets the limit. */
  ask(lines: readonly string[], limit: { ms: number; flag: string }): Promise<string | Trouble>;
  /** Ends its input, and kills it if it lingers. */
  close(): Promise<void>;
  /** Resolves once its last words on stderr have been read. */
  kill(): Promise<void>;
}

/** Told each line that is sent to a program, and each that it prints on stdout. */
export type LineListener = (direction: 'sent' | 'received', line: string) => void;

export interface ProgramOptions {
  folder?: string;
  onLine?: LineListener;
}

/** The host's way of running other programs. */
export interface Programs {
  /** A command that would run a bot here. */
  example: string;
  /** `onDebug` is told each line of its stderr. */
  start(command: string, onDebug: (line: string) => void, options?: ProgramOptions): Program;
}
