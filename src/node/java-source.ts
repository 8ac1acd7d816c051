// The little that must be read from Java's source to compile and run it.
import { join } from 'node:path';

const LITERAL_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\/.*|\/\*[^]*?\*\//g;
const MAIN = /\bvoid\s+main\s*\(/;
const BRACE_OR_TYPE = /[{}]|(public\s[\w\s]*?)?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;

const codeIn = (source: string) => source.replace(LITERAL_OR_COMMENT, ' ');

export const hasMain = (source: string): boolean => MAIN.test(codeIn(source));

/** Unit tests and module declarations, which an IDE adds and which would not compile without it. */
export const isScaffolding = (source: string): boolean =>
  /^\s*(import .*\b(junit|testng)\.|module\s+[\w.]+\s*\{)/m.test(codeIn(source));

function outermostTypes(code: string): { name: string; isPublic: boolean }[] {
  let depth = 0;
  return [...code.matchAll(BRACE_OR_TYPE)].flatMap(({ 0: token, 1: modifiers, 2: name }) => {
    if (name === undefined) depth += token === '{' ? 1 : -1;
    return name !== undefined && depth === 0 ? { name, isPublic: modifiers !== undefined } : [];
  });
}

/** From the outermost in. */
function typesAroundMain(code: string): string[] {
  const open: (string | undefined)[] = [];
  for (const [token, name] of code
    .split(MAIN)[0]!
    .matchAll(/\b(?:class|enum|interface|record)\s+([\p{L}\w$]+)[^{};]*\{|[{}]/gu)) {
    if (token === '}') open.pop();
    else open.push(name);
  }
  return open.filter((name) => name !== undefined);
}

/** Where javac wants a source, which a file renamed after its author no longer tells, and the class to run. */
export function javaNames(source: string, fileName: string): { file: string; mainClass: string } {
  const code = codeIn(source);
  const folders = /^\s*package\s+([\p{L}\d_.]+)/mu.exec(code)?.[1]!.split('.') ?? [];
  const types = outermostTypes(code);
  const name = (types.find(({ isPublic }) => isPublic) ?? types[0])?.name ?? fileName;
  const owner = typesAroundMain(code).join('$') || name;
  return { file: join(...folders, `${name}.java`), mainClass: [...folders, owner].join('.') };
}
