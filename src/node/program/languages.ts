// Which files are programs, and how each kind is built and run.
import { extname, join, posix, sep } from 'node:path';
import { statsOf } from './folders';
import { JAVA, javaRecipe } from './java';
import { hasMain } from './java-source';
import { javaVersion, python } from './machine';
import type { Recipe, Work } from './recipe';
import { isSidelined, type Source } from './sources';

type Language = (main: Source, work: Work) => Recipe;

const local = ({ path }: Source) => ['.', ...path.split('/')].join(sep);

const pythonRecipe: Language = (main, { buildFolder }) => ({
  builds: [[python(), '-X', `pycache_prefix=${buildFolder}`, '-m', 'py_compile', local(main)]],
  // Unbuffered, or its prompts and its last words before a hang would never arrive.
  run: [python(), '-B', '-u', '-X', 'utf8', local(main)],
});

const nodeRecipe: Language = (main) => ({
  builds: [[process.execPath, '--check', local(main)]],
  run: [process.execPath, local(main)],
});

const runBy =
  (...words: string[]): Language =>
  (main) => ({ builds: [], run: [...words, local(main)] });

const jarRecipe: Language = (main, work) => {
  javaVersion('java');
  return runBy(...JAVA, '-jar')(main, work);
};

const LANGUAGES: Partial<Record<string, Language>> = {
  '.java': javaRecipe,
  '.py': pythonRecipe,
  '.js': nodeRecipe,
  '.mjs': nodeRecipe,
  '.cjs': nodeRecipe,
  '.jar': jarRecipe,
  ...(process.platform === 'win32'
    ? { '.exe': runBy(), '.cmd': runBy(), '.bat': runBy() }
    : { '.sh': runBy('sh'), '': runBy() }),
};

const extensionOf = (path: string) => extname(path).toLowerCase();

export function isProgram(path: string): boolean {
  const stats = statsOf(path);
  const extension = extensionOf(path);
  return (
    stats?.isFile() === true && extension in LANGUAGES && (extension !== '' || (stats.mode & 0o111) !== 0)
  );
}

/** A file that could be run. */
export interface Start extends Source {
  /** Another script imports it, and it does nothing of its own. */
  isLibrary: boolean;
}

const IMPORT = /^[ \t]*(import|from)\b.*|\brequire\(.*?\)|\bfrom ['"].*/gm;
const RUNS_ALONE = /__main__|require\.main/;
const isJava = ({ path }: Source) => extensionOf(path) === '.java';

export function startsAmong(folder: string, sources: readonly Source[]): Start[] {
  const nameOf = ({ path }: Source) => posix.parse(path).name;
  const imported = new Set(
    sources
      .filter((source) => !isJava(source) && !isSidelined(source))
      .flatMap((source) =>
        (source.code.match(IMPORT) ?? [])
          .flatMap((line) => line.split(/[^\p{L}\w-]+/u))
          .filter((word) => word !== nameOf(source)),
      ),
  );
  return sources
    .filter((source) => isProgram(join(folder, source.path)) && (!isJava(source) || hasMain(source.code)))
    .map((source) => ({
      ...source,
      isLibrary: !isJava(source) && imported.has(nameOf(source)) && !RUNS_ALONE.test(source.code),
    }));
}

export const recipeFor: Language = (main, work) => LANGUAGES[extensionOf(main.path)]!(main, work);
