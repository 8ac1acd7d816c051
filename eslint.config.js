const { builtinModules } = require('node:module');
const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const tseslint = require('typescript-eslint');
const noCycle = require('./scripts/lint/no-cycle.js');

// Imports point one way: a folder may use only those on the lines above its own.
const LAYERS = [
  ['core'],
  ['games'],
  ['replay', 'stats'],
  ['store'],
  ['play'],
  ['arena'],
  ['tui'],
  ['node', 'web'],
  ['grade'],
  ['plain'],
  ['cli'],
];

/** Every other folder reaches its host through interfaces, and so runs in a browser too. */
const NODE_FOLDERS = ['node', 'grade', 'plain', 'cli'];
const NODE_GLOBALS = ['process', 'Buffer', '__dirname', 'setImmediate'];
const TIMERS = ['setTimeout', 'setInterval'];

const layerRules = LAYERS.flatMap((layer, level) =>
  layer.map((folder) => {
    const above = LAYERS.slice(level)
      .flat()
      .filter((other) => other !== folder);
    const hasNode = NODE_FOLDERS.includes(folder);
    const patterns = [
      above.length > 0 && {
        regex: `^(\\.\\./)+(${above.join('|')})(/|$)`,
        message: `src/${folder} may import only the layers below it.`,
      },
      folder !== 'tui' && { regex: '^blessed', message: 'Only src/tui may import blessed.' },
      !hasNode && {
        regex: `^(node:|(${builtinModules.join('|')})$)`,
        message: `src/${folder} runs in a browser too.`,
      },
    ].filter(Boolean);
    const globals = hasNode ? [] : [...NODE_GLOBALS, ...(folder === 'web' ? [] : TIMERS)];
    return {
      files: [`src/${folder}/**/*.ts`],
      rules: {
        'no-restricted-imports': ['error', { patterns }],
        'no-restricted-globals': ['error', ...globals],
      },
    };
  }),
);

// To the rest of the program, a duel is a mode of a game with two seats. These three files plug it in.
const DUEL_WIRING = ['src/games/index.ts', 'src/tui/router.ts', 'src/cli/commands/play.ts'];
const message = 'Only the folders named duel may know what a duel is.';
const duelRule = {
  files: ['src/**/*.ts'],
  ignores: ['src/**/duel/**', ...DUEL_WIRING],
  rules: {
    'no-restricted-syntax': [
      'error',
      { selector: 'ImportDeclaration[source.value=/duel/]', message },
      // The fields of JSON output are the exception, since programs read them by name.
      { selector: ':not(Property) > Identifier[name=/duel/i]', message },
      { selector: 'BinaryExpression > Literal[value=/duel/i]', message },
    ],
  },
};

const scriptGlobals = 'require module process console performance Buffer __dirname setTimeout setImmediate';

module.exports = defineConfig(
  { ignores: ['dist/', 'coverage/'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(scriptGlobals.split(' ').map((name) => [name, 'readonly'])),
    },
  },
  {
    files: ['__tests__/**/*.ts'],
    extends: [tseslint.configs.recommended],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Tests draw only from a seed.' },
        { object: 'performance', property: 'now', message: 'No test measures time.' },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: __dirname } },
    plugins: { gridseek: { rules: { 'no-cycle': noCycle } } },
    rules: { 'gridseek/no-cycle': 'error', 'no-duplicate-imports': 'error' },
  },
  {
    files: ['src/core/**', 'src/games/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Games draw only from a seeded Random.' },
        { object: 'Date', property: 'now', message: 'Games have no clock.' },
      ],
    },
  },
  {
    // In AssemblyScript an assertion converts between kinds of number, which TypeScript takes to be all one type.
    files: ['src/**/assembly/*.ts'],
    rules: { '@typescript-eslint/no-unnecessary-type-assertion': 'off' },
  },
  layerRules,
  duelRule,
);
