import { spawnSync } from 'node:child_process';
import { delimiter, posix } from 'node:path';
import { DataError } from '../../core/errors';
import { hasMain, isScaffolding, javaNames } from '../../node/java-source';
import type { Source } from './sources';

/** How to build and run a program from its own folder. Each command is a list of words. */
export interface Recipe {
  main: string;
  /** Tried in order, until one succeeds. */
  builds: string[][];
  run: string[];
}

interface Language {
  extension: RegExp;
  canStart(source: Source, others: readonly Source[]): boolean;
  recipe(main: Source, sources: readonly Source[]): Omit<Recipe, 'main'>;
}

const CLASSES = '.gridseek-classes';
/** A quick start, a bounded heap, no windows, and no file left behind by a run that is killed. */
const JVM = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xmx512m'];
const JAVA_SETTINGS = ['-Dfile.encoding=UTF-8', '-Djava.awt.headless=true'];

const installed = new Map<string, boolean>();

/** The first of these commands that this machine has. */
function tool(what: string, commands: string[], versionFlag: string): string {
  for (const command of commands) {
    if (!installed.has(command))
      installed.set(command, spawnSync(command, [versionFlag], { stdio: 'ignore' }).status === 0);
    if (installed.get(command)) return command;
  }
  throw new DataError(
    `The marking machine has no ${commands[0]} on its PATH. That is not the student's fault: install ${what}, and grade again.`,
  );
}

const java: Language = {
  extension: /\.java$/,
  canStart: ({ code }) => hasMain(code),
  recipe(main, sources) {
    const { mainClass } = javaNames(main.code, posix.parse(main.path).name);
    const packages = mainClass.split('.').slice(0, -1);
    const root = posix.join(main.path, '..', ...packages.map(() => '..'));
    const compiler = tool('a Java development kit', ['javac'], '-version');
    const javac = [
      compiler,
      ...JVM.map((flag) => `-J${flag}`),
      '-encoding',
      'UTF-8',
      '-nowarn',
      '-d',
      CLASSES,
    ];
    const files = sources.filter(({ code }) => !isScaffolding(code)).map(({ path }) => `./${path}`);

    return {
      // Then only what `main` needs, in case an old copy or an unused file is in the way.
      builds: [
        [...javac, ...files],
        [...javac, '-sourcepath', root, `./${main.path}`],
      ],
      run: ['java', ...JVM, ...JAVA_SETTINGS, '-cp', [CLASSES, root].join(delimiter), mainClass],
    };
  },
};

/** A script can start the program if no other imports it. */
function isNotImported({ path }: Source, others: readonly Source[]): boolean {
  const { name } = posix.parse(path);
  const imports = others.flatMap(
    ({ code }) => code.match(/^\s*(import|from)\b.*|\brequire\(.*?\)|\bfrom ['"].*/gm) ?? [],
  );
  return !imports.some((line) => line.split(/[^\p{L}\w-]+/u).includes(name));
}

const python: Language = {
  extension: /\.py$/,
  canStart: (source, others) => source.code.includes('__main__') || isNotImported(source, others),
  recipe({ path }) {
    const command = tool('Python 3', ['python3', 'python', 'py'], '--version');
    // Unbuffered, or its prompts and its last words before a hang would never arrive.
    return {
      builds: [[command, '-m', 'py_compile', `./${path}`]],
      run: [command, '-u', '-X', 'utf8', `./${path}`],
    };
  },
};

const javascript: Language = {
  extension: /\.[cm]?js$/,
  canStart: (source, others) => source.code.includes('require.main') || isNotImported(source, others),
  recipe: ({ path }) => ({
    builds: [[process.execPath, '--check', `./${path}`]],
    run: [process.execPath, `./${path}`],
  }),
};

const SIDELINED = /(^|[^a-z])(tests?|spec|old|backup|copy|docs?|config|setup)([^a-z]|$)|__init__/i;
const isSidelined = ({ path }: Source) => SIDELINED.test(path) || /Test(er|s)?\.|Test[A-Z]/.test(path);

/** How much a file looks like the one to run. */
function promiseOf(source: Source, topic: string): number {
  const { path, code } = source;
  const isNamedMain = /main|index|app|driver|run/i.test(posix.basename(path));
  const signs = [
    !isSidelined(source),
    path.toLowerCase().includes(topic),
    isNamedMain,
    code.includes('.txt'),
  ];
  // Each sign outweighs all that follow it.
  return signs.reduce((sum, sign) => 2 * sum + Number(sign), 0);
}

/** Finds the program among the sources. `topic` is a word that the path of the right one may hold. */
export function findRecipe(sources: readonly Source[], topic: string): Recipe | undefined {
  const starts = [java, python, javascript].flatMap((language) => {
    const own = sources.filter(({ path }) => language.extension.test(path));
    const others = (source: Source) => own.filter((other) => other !== source && !isSidelined(other));
    return own
      .filter((main) => language.canStart(main, others(main)))
      .map((main) => ({ language, own, main }));
  });
  const [best] = starts.sort(
    (a, b) => promiseOf(b.main, topic) - promiseOf(a.main, topic) || b.main.code.length - a.main.code.length,
  );
  return best && { main: best.main.path, ...best.language.recipe(best.main, best.own) };
}
