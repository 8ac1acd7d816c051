/** A mistake of the user's: shown as its message alone, never with a stack trace. */
export abstract class UserError extends Error {
  abstract readonly exitStatus: number;
}

/** A wrong flag, option or name. */
export class UsageError extends UserError {
  readonly exitStatus = 2;
}

/** A file or a bot that cannot be used. */
export class DataError extends UserError {
  readonly exitStatus = 1;
}

/** Ends work that nobody wants any more. It is no failure, and is never shown. */
export class Cancelled extends Error {}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file cannot grow any larger',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  ENAMETOOLONG: 'the name is too long',
};

/** Why something failed, in words for a user. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[codeOf(error) ?? ''] ?? (error as Error | undefined)?.message ?? String(error);
}

/** Whether an error is the user's or the system's. Any other is a bug, and must not be passed off as one of those. */
export function isExpected(error: unknown): boolean {
  return error instanceof UserError || codeOf(error) !== undefined;
}
