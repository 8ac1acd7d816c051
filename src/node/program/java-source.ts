// The little that must be read from Java's source to compile and run it.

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

export interface JavaNames {
  /** Where javac wants the source, which a file renamed after its author no longer tells. */
  file: string;
  packages: string[];
  mainClass: string;
  /** Its `main` stands outside any class, as Java 25 allows. */
  isCompact: boolean;
}

export function javaNames(source: string, fileName: string): JavaNames {
  const code = codeIn(source);
  const packages = /^\s*package\s+([\p{L}\d_.]+)/mu.exec(code)?.[1]!.split('.') ?? [];
  const types = outermostTypes(code);
  const around = typesAroundMain(code);
  const isCompact = MAIN.test(code) && around.length === 0;
  const type =
    types.find(({ isPublic }) => isPublic) ?? types.find(({ name }) => name === fileName) ?? types[0];
  // A compact source's class is named after its file, and no type inside may share that name.
  const canKeepName = /^[A-Z]\w*$/.test(fileName) && !types.some(({ name }) => name === fileName);
  const name = isCompact ? (canKeepName ? fileName : 'CompactSource') : (type?.name ?? fileName);
  const mainClass = [...packages, around.join('$') || name].join('.');
  return { file: [...packages, `${name}.java`].join('/'), packages, mainClass, isCompact };
}
