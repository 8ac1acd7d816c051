// Builds the applet's page. `gridseek applet` only copies it, with a recording added if one is given.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { ROOT, bundle, licencesOf } = require('./bundle.js');

const read = (...parts) => readFileSync(join(ROOT, ...parts), 'utf8');

/** blessed loads these modules of Node's, but calls them only for features that we do not use. */
const STAND_INS = {
  assert: 'module.exports = () => undefined; module.exports.ok = module.exports;',
  events: "module.exports = require('blessed/lib/events');",
  path: 'exports.basename = (name) => name;',
  ...Object.fromEntries(['child_process', 'fs', 'net', 'string_decoder', 'util'].map((name) => [name, ''])),
};

const withoutNode = {
  name: 'without Node',
  setup(build) {
    build.onResolve({ filter: /^\w+$/ }, ({ path }) =>
      path in STAND_INS ? { path, namespace: 'stand-in' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({
      contents: STAND_INS[path],
      resolveDir: ROOT,
    }));
  },
};

const forBrowser = (entry, options) =>
  bundle({
    entryPoints: [entry],
    platform: 'browser',
    target: 'es2022',
    minify: true,
    write: false,
    ...options,
  });

/** Either of these would end a script element early, or keep it from ending. */
const inline = (code) => code.replace(/<(?=\/script|!--)/gi, '\\u003c');

const embed = (id, text) =>
  `<script type="application/json" id="${id}">${inline(JSON.stringify(text))}</script>`;

async function buildApplet() {
  const inject = [join(__dirname, 'browser-globals.mjs')];
  const page = await forBrowser('src/web/main.ts', { plugins: [withoutNode], inject });
  const worker = await forBrowser('src/web/worker.ts');
  const licences = `gridseek\n\n${read('LICENSE')}\n\n${licencesOf(page, worker)}`;
  const contents = [
    `<style>${read('node_modules', '@xterm', 'xterm', 'css', 'xterm.css')}</style>`,
    `<script type="text/plain" id="licences">\n${inline(licences)}\n</script>`,
    embed('input-file', read('examples', 'input.txt')),
    embed('worker', worker.outputFiles[0].text),
    '<!-- recording -->',
    `<script>${inline(page.outputFiles[0].text)}</script>`,
  ];
  return read('src', 'web', 'page.html').replace('<!-- contents -->', () => contents.join('\n'));
}

module.exports = { buildApplet };
