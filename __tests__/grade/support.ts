import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gridseek } from '../support/cli';
import { tempDir } from '../support/folder';
import { isInstalled, testIf } from '../support/processes';

export const javaTest = testIf(isInstalled('javac', '-version'), 'Java');
export const pythonTest = testIf(isInstalled('python3', '--version'), 'Python');

/** Set for the long run, which needs Java and Python, to the number of seeds that each correct program meets. */
export const { GRADE_SEEDS } = process.env;
export const longTest = GRADE_SEEDS ? test : test.skip;

export const sample = (name) => join(__dirname, 'submissions', name);

/** A new submission, from each file's text by its path. */
export function folderOf(files, name = 'student') {
  const folder = join(tempDir(), name);
  mkdirSync(folder);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export const filesOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** A copy of a sample with these replacements, each of which must find its place. */
export function edited(name, edits) {
  const folder = join(tempDir(), name);
  cpSync(sample(name), folder, { recursive: true });
  for (const [from, to] of edits) {
    const file = filesOf(folder).find((path) => readFileSync(path, 'utf8').includes(from));
    if (!file) throw new Error(`${name} has no ${from}`);
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(from, () => to),
    );
  }
  return folder;
}

/** Each submission's marks, with the names of its failed checks, and each check by its name. */
export async function gradeAll(game, folders, flags = []) {
  const patient = ['--seed', '1', '--timeout', '100', '--format', 'json'];
  const { stdout } = await gridseek(['grade', game, ...folders, ...patient, ...flags]);
  return JSON.parse(stdout).submissions.map((marks) => ({
    ...marks,
    failed: marks.checks.filter(({ status }) => status === 'fail').map(({ check }) => check),
    by: Object.fromEntries(marks.checks.map((each) => [each.check, each])),
  }));
}

export const grade = async (game, folder, flags) => (await gradeAll(game, [folder], flags))[0];
