import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { gridseek } from '../support/cli';
import { tempDir } from '../support/folder';
import { isInstalled, testIf } from '../support/processes';

export const javaTest = testIf(isInstalled('javac', '-version'), 'Java');
export const pythonTest = testIf(isInstalled('python3', '--version'), 'Python');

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

/** A zip's bytes, from each file's contents by its path. */
export function zipOf(files) {
  const zip = new ZipFile();
  for (const [path, contents] of Object.entries(files)) zip.addBuffer(Buffer.from(contents as string), path);
  zip.end();
  return buffer(zip.outputStream);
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

const WHOLE_CLASS_MS = 1_200_000;

/**
 * A test for each variant of a sample, all marked as one class. A variant has `edits`. It `fails`
 * just these checks, the first of which `says` this, with a `score` in this range; or it is one to mark `byHand`.
 */
export function testVariants(name, variants, { testHere = test, flags = [] } = {}) {
  const marks = {};
  beforeAll(async () => {
    if (testHere === test.skip) return;
    const folders = Object.values<Variant>(variants).map(({ edits }) => edited(name, edits));
    const rows = await gradeAll(name.split('-')[0], folders, flags);
    Object.keys(variants).forEach((key, index) => (marks[key] = rows[index]));
  }, WHOLE_CLASS_MS);

  testHere.each(Object.entries<Variant>(variants))('one that %s', (key, variant) => {
    const {
      fails = [],
      byHand,
      says,
      score: [least, most] = fails.length > 0 ? [75, 99] : [100, 100],
    } = variant;
    const { failed, checks, by, ok, score } = marks[key];
    if (byHand)
      return expect(marks[key]).toMatchObject({
        score: null,
        ok: false,
        byHand: expect.stringMatching(byHand),
      });
    const remarks = checks
      .filter(({ status }) => status !== 'pass')
      .map(({ detail }) => detail)
      .join('\n');
    expect({ failed: failed.toSorted(), ok, byHand: marks[key].byHand, remarks }).toEqual({
      failed: fails.toSorted(),
      ok: fails.length === 0,
      byHand: null,
      remarks: says ? expect.any(String) : '',
    });
    if (says) expect(by[fails[0]]?.detail ?? remarks).toMatch(says);
    expect(score).toBeGreaterThanOrEqual(least);
    expect(score).toBeLessThanOrEqual(most);
  });
}

interface Variant {
  edits: string[][];
  fails?: string[];
  says?: RegExp;
  score?: number[];
  byHand?: RegExp;
}
