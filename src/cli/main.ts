import { closeSync, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { causeOf, codeOf } from '../core/errors';
import { STATUS_AFTER } from '../core/host/signals';
import { createCli } from './program';

/** Exits with a message that comes after every other exit handler, so that the terminal is restored first. */
function die(message: string): never {
  process.on('exit', () => process.stderr.write(`gridseek: ${message}\n`));
  process.exit(1);
}

/** Node aborts if it tries to reset a terminal that has hung up, unless the descriptor is closed. */
function releaseDeadTerminal(): void {
  for (const descriptor of [0, 1, 2]) {
    try {
      const isDevice = fstatSync(descriptor).isCharacterDevice();
      if (isDevice && !isatty(descriptor)) closeSync(descriptor);
    } catch {
      // It is closed already.
    }
  }
}

function crash(error: unknown): never {
  if (codeOf(error) === 'EIO') process.exit(STATUS_AFTER.SIGHUP);
  die(
    `internal error. Any game in progress is saved.\n${error instanceof Error ? error.stack : String(error)}`,
  );
}

/**
 * Ties the command line to the process. Every way out goes through `process.exit` or a natural end,
 * so an 'exit' handler is all that a terminal, a saved game or a child process needs.
 */
export function main(args: string[]): void {
  const cli = createCli(process);

  for (const [signal, status] of Object.entries(STATUS_AFTER)) {
    process.on(signal, () => {
      const { onInterrupt } = cli.context;
      if (signal !== 'SIGINT' || !onInterrupt) process.exit(status);
      cli.context.onInterrupt = undefined;
      onInterrupt();
    });
  }
  process.on('exit', releaseDeadTerminal);
  process.on('uncaughtException', crash);
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (codeOf(error) === 'EPIPE') process.exit(0);
    if (codeOf(error) === 'EIO') crash(error);
    die(`cannot write the output: ${causeOf(error)}`);
  });

  cli.run(args).then((status) => (process.exitCode = status), crash);
}
