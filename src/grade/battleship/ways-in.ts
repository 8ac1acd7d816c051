// The ways in which programs expect their games. Each is tried until one gets an answer.
import { printable, quote } from '../../core/text';
import { fail, note, pass, type Verdict } from '../marks';
import { INPUT, type ProgramFiles } from './files';

export interface WayIn {
  /** What it earns for `reads the input`. */
  verdict: Verdict;
  /** Whether the file is also put where the program's absolute path now leads. */
  isElsewhere?: boolean;
  args?: string[];
  /** The first lines to type, given those of the input file. */
  typed?: (lines: readonly string[]) => readonly string[];
}

/** Enter takes a prompt's default and ends a pause. Then "n" declines another round. */
export const LAST_KEYS: readonly string[] = [...Array<string>(30).fill(''), 'n', 'n', 'n'];

export const USUAL_WAY: WayIn = { verdict: pass('It read the games that it was given.') };

export function otherWays({ absolutePath }: ProgramFiles): WayIn[] {
  const elsewhere = absolutePath && {
    isElsewhere: true,
    verdict: fail(
      `${printable(absolutePath.source)} opens ${quote(absolutePath.path, 120)}, an absolute path on its author's machine. Open "${INPUT}" instead.`,
    ),
  };
  return [
    ...(elsewhere ? [elsewhere] : []),
    { typed: () => [INPUT], verdict: note(`It asks for the file's name, so "${INPUT}" was typed.`) },
    { args: [INPUT], verdict: note(`It takes the file's name as an argument, so "${INPUT}" was given.`) },
    {
      typed: (lines) => lines,
      verdict: fail(`It reads its games from the keyboard. Read them from ${INPUT}.`),
    },
  ];
}
