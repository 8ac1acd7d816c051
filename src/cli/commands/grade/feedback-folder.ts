import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FreeNames } from '../../../core/game/lineup';
import { withFile } from '../../../core/host/storage';
import type { Marks } from '../../../grade/marks';
import { feedbackLines } from '../../../plain/reports/grade';
import { checkOutput } from '../../output';
import { OUTPUTS } from '../../output/kinds';

const NOT_IN_A_FILE_NAME = /[\\/:*?"<>|]|^[.\s-]+/g;
const WINDOWS_DEVICES = [
  'con',
  'prn',
  'aux',
  'nul',
  ...[...'123456789'].flatMap((n) => [`com${n}`, `lpt${n}`]),
];

/** Refuses a file that is in the way at once, before any marking. The writer takes the marks in the order of `names`. */
export function feedbackWriter(folder: string, names: readonly string[]): (marks: readonly Marks[]) => void {
  const free = new FreeNames(WINDOWS_DEVICES.map((name) => ({ name })));
  const paths = names.map((name) => join(folder, `${free.claim(name.replace(NOT_IN_A_FILE_NAME, '_'))}.txt`));
  for (const path of paths) checkOutput(path, OUTPUTS.feedback);
  withFile(folder, () => mkdirSync(folder, { recursive: true }));
  return (marks) =>
    paths.forEach((path, index) => {
      checkOutput(path, OUTPUTS.feedback);
      withFile(path, () => writeFileSync(path, `${feedbackLines(marks[index]!).join('\n')}\n`));
    });
}
