// Tells a folder with a class's work from one with a single student's.
import { basename, parse } from 'node:path';
import { isExpected } from '../../core/errors';
import { filesUnder, isFolder, pathsIn } from './folders';
import { isProgram, startsAmong } from './languages';
import { zipsToOpen } from './scratch';
import { siteNameOf } from './site-names';
import { isSource, readSource } from './sources';

const PROJECT_FILE = /^(src|pom\.xml|build\.gradle(\.kts)?|package\.json|Makefile)$/;
/** Words that name a part or a version of a project, and nobody. */
const PROJECT_WORD = new RegExp(
  `^(${[
    'battle|ship|battleship|space|rescue|search|strategy|strategies|game|grid|board|bot|player',
    'main|index|app|driver|run|runner|demo|example|program|solution|script|tool|util|test|tester|spec',
    'source|code|lib|bin|out|build|target|dist|doc|javadoc|java|python|py|js',
    'hw|homework|assignment|lab|project|part|task|exercise|week|submission|extra|credit|bonus',
    'v|version|old|new|final|fixed|draft|copy|backup|of|my|master',
  ].join('|')})s?$`,
);

/** Whether it may be somebody's work, or part of it. */
export const isWork = (path: string): boolean =>
  isFolder(path) || isSource(path) || isProgram(path) || /\.(zip|rar|7z|tar|t?gz)$/i.test(path);

/** What is left of a name without the project's words: `ada` of `AdaHW3-final.zip`, and nothing of `Battleship2`. */
function personIn(path: string): string {
  const name = isFolder(path) ? basename(path) : parse(path).name;
  const words = name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\d+/gu) ?? [];
  const rest = words.map((word) => word.toLowerCase()).filter((word) => !PROJECT_WORD.test(word));
  return rest.some((word) => !/^\d{1,3}$/.test(word)) ? rest.join(' ') : '';
}

function filesOf(path: string): string[] {
  try {
    return isFolder(path) ? filesUnder(path).map((file) => `${basename(path)}/${file}`) : [basename(path)];
  } catch (error) {
    // Its own row will say what is wrong with it.
    if (isExpected(error)) return [];
    throw error;
  }
}

/** In a language that gridseek does not build, this is all that shows where a program starts. */
const MAIN = /\b(int|fun|func|fn|void) main\(/i;

/** Without a site's names, a class shows in whole programs side by side, each under a different person's name. */
function holdsSeveralPrograms(folder: string, works: readonly string[], sign: RegExp): boolean {
  if (new Set(works.map(personIn).filter(Boolean)).size < 2) return false;
  const entries = works
    .map((path) => {
      const files = filesOf(path);
      const sources = files.filter(isSource).map((file) => readSource(folder, file));
      return { path, sources, isZipped: zipsToOpen(files).length > 0 };
    })
    .filter(({ sources, isZipped }) => sources.length > 0 || isZipped);
  const starts = new Set(
    startsAmong(
      folder,
      entries.flatMap(({ sources }) => sources),
    ).flatMap(({ path, isLibrary }) => (isLibrary ? [] : path)),
  );
  const programs = entries.filter(
    ({ sources, isZipped }) =>
      isZipped || sources.some(({ path, code }) => starts.has(path) || MAIN.test(code)),
  );
  if (entries.some((entry) => !isFolder(entry.path) && !programs.includes(entry))) return false;

  // A student may keep a tool beside the program, such as one that makes input files.
  const hasSign = ({ sources }: (typeof entries)[number]) => sources.some(({ code }) => sign.test(code));
  const isSignSeen = programs.some(hasSign);
  const answers = programs.filter(
    (entry) => entry.isZipped || (isSignSeen ? hasSign(entry) : isFolder(entry.path)),
  );
  const peopleIn = (some: typeof entries) =>
    new Set(some.map(({ path }) => personIn(path)).filter(Boolean)).size;
  return peopleIn(answers) >= 2 && peopleIn(programs) > entries.length / 2;
}

/** `sign` is something that the code of every answer to the assignment holds. */
export function isClassFolder(folder: string, sign: RegExp): boolean {
  const paths = pathsIn(folder);
  const works = paths.filter(isWork);
  const named = works.filter(siteNameOf);
  if (named.length > 0 && named.length >= works.length / 2) return true;
  return (
    !paths.some((path) => PROJECT_FILE.test(basename(path))) && holdsSeveralPrograms(folder, works, sign)
  );
}
