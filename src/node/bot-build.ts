// Finds the program in a bot's file or folder, and compiles it if it is Java. The original is only ever read.
import { once } from 'node:events';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, parse, relative, sep } from 'node:path';
import { causeOf, codeOf, DataError, isExpected } from '../core/errors';
import { LineDecoder, linesIn } from '../core/lines';
import { printable } from '../core/text';
import type { BotSpec } from '../play/programs';
import { commandOf, PYTHON } from './bot-command';
import { spawnChild } from './child-process';
import { chunksOf } from './files';
import { hasMain, isScaffolding, javaNames } from './java-source';

export type BuiltBot = Pick<BotSpec, 'command' | 'folder' | 'failure'>;

/** What goes before a file's name to run it, by its extension. Python's -B leaves no cache behind. */
const RUNNERS: Record<string, string[] | undefined> = {
  '.py': [PYTHON, '-B'],
  ...Object.fromEntries(['.js', '.mjs', '.cjs'].map((extension) => [extension, [process.execPath]])),
  '.jar': ['java', '-jar'],
  ...(process.platform === 'win32' ? { '.exe': [], '.cmd': [], '.bat': [] } : { '.sh': ['sh'] }),
};
/** Among several programs, the bot has the first of these names, or else is the one that reads its input. */
const USUAL_NAMES = ['run', 'bot', 'main', 'index'];
const CLUTTER = /^\.|^(__MACOSX|__pycache__|node_modules|venv|gradlew?(\.bat)?|mvnw(\.cmd)?)$/;
const SOURCE = /\.(java|py|[cm]?js)$/i;
const READS_INPUT = /\bstdin\b|\binput\(|\bSystem\.in\b/;
const DEEPEST = 8;
const SOURCE_BYTES = 5_000_000;
const JAVAC = { timeoutMs: 120_000, linesKept: 10, lineLength: 200 };

const extensionOf = (path: string) => extname(path).toLowerCase();
const isJava = (path: string) => extensionOf(path) === '.java';
const sourceOf = (path: string) => [...linesIn(chunksOf(path, SOURCE_BYTES), SOURCE_BYTES)].join('\n');

export const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

/** In the same order on every system, and without what editors and archivers leave. */
export function pathsIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !CLUTTER.test(name));
  return names.sort().map((name) => join(folder, name));
}

export function isProgram(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  const extension = extensionOf(path);
  return extension === '' ? (stats.mode & 0o111) !== 0 : isJava(path) || RUNNERS[extension] !== undefined;
}

/** The shallowest come first. */
function programsIn(folder: string, depth = DEEPEST): string[] {
  const paths = pathsIn(folder);
  const deeper = depth > 0 ? paths.filter(isFolder).flatMap((path) => programsIn(path, depth - 1)) : [];
  return [...paths.filter(isProgram), ...deeper];
}

/** Unpacking an archive often leaves a folder that holds only a folder. */
function unwrapped(folder: string, depth = DEEPEST): string {
  const [only, ...others] = pathsIn(folder);
  return only && others.length === 0 && depth > 0 && isFolder(only) ? unwrapped(only, depth - 1) : folder;
}

function mainOf(programs: readonly string[]): string {
  const mains = programs.filter((path) => !isJava(path) || hasMain(sourceOf(path)));
  if (programs.length === 0) throw new DataError('it holds no program that gridseek can run');
  if (mains.length === 0) throw new DataError('its Java has no main method');
  const [named] = USUAL_NAMES.flatMap((name) =>
    mains.filter((path) => parse(path).name.toLowerCase() === name),
  );
  const readsInput = (path: string) => SOURCE.test(path) && READS_INPUT.test(sourceOf(path));
  const [main, ...rivals] = named ? [named] : mains.length === 1 ? mains : mains.filter(readsInput);
  if (main && rivals.length === 0) return main;
  const some = mains.slice(0, 3).map((path) => basename(path));
  throw new DataError(`it holds several programs (${some.join(', ')}): call the one to run "bot"`);
}

async function javac(files: readonly string[], folder: string): Promise<BuiltBot['failure']> {
  const flags = ['-J-XX:TieredStopAtLevel=1', '-encoding', 'UTF-8', '-nowarn', '-proc:none', '-d', '.'];
  const { child, kill } = spawnChild('javac', [...flags, ...files], folder);
  const decoder = new LineDecoder(JAVAC.lineLength);
  const said: string[] = [];
  child.stderr.on(
    'data',
    (chunk: Buffer) => said.length < JAVAC.linesKept && said.push(...decoder.push(chunk)),
  );
  child.stdout.resume();
  const timer = setTimeout(kill, JAVAC.timeoutMs);
  const status = await once(child, 'close').then(([code]) => code as number | null, codeOf);
  clearTimeout(timer);
  if (status === 0) return undefined;
  // 127 is how the shell says that there is no such command.
  if (status === 127 || status === 'ENOENT')
    throw new DataError('it is Java, and there is no javac here: install a JDK');
  if (status === null) throw new DataError(`it was not compiled within ${JAVAC.timeoutMs / 1000} seconds`);
  const stderr = said.slice(0, JAVAC.linesKept).map((line) => printable(line.replaceAll('\t', ' ')));
  return { summary: 'it does not compile', stderr };
}

async function buildJava(main: string, others: readonly string[], scratch: string): Promise<BuiltBot> {
  // Copies are UTF-8, whatever the editor saved. The main one is written last, so that no backup of it wins.
  const copies = [...others, main].flatMap((path) => {
    const source = sourceOf(path);
    if (path !== main && isScaffolding(source)) return [];
    const names = javaNames(source, parse(path).name);
    mkdirSync(dirname(join(scratch, names.file)), { recursive: true });
    writeFileSync(join(scratch, names.file), source);
    return names;
  });
  const failure = await javac([...new Set(copies.map(({ file }) => file))], scratch);
  return { command: commandOf(['java', '-cp', scratch, copies.at(-1)!.mainClass]), failure };
}

/** Never throws for what is wrong with the bot, which is its `failure`. `scratch` is a new folder that it may make. */
export async function buildBot(path: string, scratch: string): Promise<BuiltBot> {
  try {
    const folder = isFolder(path) ? unwrapped(path) : dirname(path);
    const programs = isFolder(path) ? programsIn(folder) : [path];
    const main = mainOf(programs);
    const others = programs.filter((other) => other !== main && isJava(other));
    if (isJava(main)) return { ...(await buildJava(main, others, scratch)), folder };
    const runner = RUNNERS[extensionOf(main)] ?? [];
    return { command: commandOf([...runner, `.${sep}${relative(folder, main)}`]), folder };
  } catch (error) {
    if (!isExpected(error)) throw error;
    return { command: '', failure: { summary: printable(causeOf(error)), stderr: [] } };
  }
}
