// An eslint rule against import cycles. The usual plugin overlooks imports of types, and those tangle a design too.
const { existsSync, readFileSync } = require('node:fs');
const { dirname, join, relative } = require('node:path');
const { preProcessFile } = require('typescript');

const known = new Map();

function resolved(from, specifier) {
  const path = join(dirname(from), specifier.replace(/\.js$/, ''));
  return specifier.startsWith('.') ? [`${path}.ts`, join(path, 'index.ts')].find(existsSync) : undefined;
}

function importsOf(file) {
  if (!known.has(file)) {
    const { importedFiles } = preProcessFile(readFileSync(file, 'utf8'));
    known.set(
      file,
      importedFiles.flatMap(({ fileName }) => resolved(file, fileName) ?? []),
    );
  }
  return known.get(file);
}

/** The shortest chain of imports from one file to another, if there is one. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, way] of chains) {
    if (file === to) return way;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...way, next]);
  }
  return undefined;
}

module.exports = {
  create({ filename, cwd, report }) {
    const check = ({ source }) => {
      const target = source && resolved(filename, source.value);
      const cycle = target && chain(target, filename);
      if (cycle)
        report({
          node: source,
          message: `Import cycle: ${cycle.map((file) => relative(cwd, file)).join(' > ')}`,
        });
    };
    return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
  },
};
