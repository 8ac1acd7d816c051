import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, posix } from 'node:path';
import { isScaffolding, javaNames } from './java-source';
import { jdkVersion } from './machine';
import type { Recipe, Work } from './recipe';
import { isSidelined, textOf, type Source } from './sources';

/** Under `LANG=C`, Java on Linux cannot open a file whose name has an accent. */
const LOCALE = process.platform === 'linux' ? ['env', 'LC_ALL=C.UTF-8'] : [];
/** UTF-8 in and out, on every version. No windows, and no file left behind by a run that is killed. */
const SETTINGS = [
  ...['file', 'stdout', 'stderr'].map((stream) => `-D${stream}.encoding=UTF-8`),
  '-Djava.awt.headless=true',
  '-XX:-UsePerfData',
];
const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmx512m'];
const JAVAC = [
  ...LOCALE,
  'javac',
  ...[...SETTINGS, ...QUICK_START, '-Duser.language=en'].map((flag) => `-J${flag}`),
  ...['-encoding', 'UTF-8', '-nowarn', '-proc:none'],
  // Otherwise every run spends its first moments generating the code that joins strings.
  '-XDstringConcat=inline',
];
export const JAVA = [...LOCALE, 'java', ...SETTINGS];

/** An older compiler takes much of today's Java for errors of syntax. */
const VERSIONS = { usual: 17, compactSource: 25 };
const NEEDS_MORE = /package \S+ does not exist|preview feature|not supported in|symbol: +method/;

const namesOf = ({ code, path }: Source) => javaNames(code, posix.parse(path).name);

/** Copies each source to where javac wants it, in UTF-8. Of two for one place, the nearer to `main` has it. */
function layOut(main: Source, { folder, sources }: Work, target: string): string[] {
  const stepsTo = ({ path }: Source) => posix.relative(posix.dirname(main.path), path).split('/').length;
  const others = sources
    .filter(
      (source) => source.path !== main.path && /\.java$/i.test(source.path) && !isScaffolding(source.code),
    )
    .sort((a, b) => stepsTo(b) - stepsTo(a) || Number(isSidelined(b)) - Number(isSidelined(a)));
  const places = new Map([...others, main].map((source) => [namesOf(source).file, source.path]));
  for (const [file, path] of places) {
    mkdirSync(dirname(join(target, file)), { recursive: true });
    writeFileSync(join(target, file), textOf(join(folder, path)));
  }
  return [...places.keys()];
}

export function javaRecipe(main: Source, work: Work): Recipe {
  const version = jdkVersion();
  const { file, packages, mainClass, isCompact } = namesOf(main);
  const [copies, classes] = [join(work.buildFolder, 'java'), join(work.buildFolder, 'classes')];
  // javac 8 does not make this folder.
  mkdirSync(classes, { recursive: true });
  const files = layOut(main, work, copies).map((each) => `./${each}`);

  const paths = work.sources.map(({ path }) => path);
  const jars = paths.filter((path) => /\.jar$/i.test(path)).map((path) => join(work.folder, path));
  const resources = new Set(paths.flatMap((path) => /^(.*\/)?(resources|res)(?=\/)/.exec(path)?.[0] ?? []));
  const sourceRoot = posix.join(main.path, '..', ...packages.map(() => '..'));
  const javac = [...JAVAC, '-d', classes, '-cp', ['.', ...jars].join(delimiter)];
  const classPath = [classes, ...resources, sourceRoot, '.', ...jars].join(delimiter);
  const isTooOld = version < VERSIONS[isCompact ? 'compactSource' : 'usual'];
  return {
    // Then only what `main` needs, in case an unused file is in the way.
    builds: [
      [...javac, ...files],
      [...javac, `./${file}`],
    ],
    buildIn: copies,
    lack: (complaint) =>
      isTooOld || NEEDS_MORE.test(complaint)
        ? `a library, or a newer Java than this machine's ${version}`
        : undefined,
    run: [...JAVA, ...(work.isBrief ? QUICK_START : []), '-cp', classPath, mainClass],
  };
}
