const js = require('@eslint/js');
const { defineConfig } = require('eslint/config');
const tseslint = require('typescript-eslint');

// Imports point one way: a folder may use only those on the lines above its own.
const LAYERS = [['core'], ['games'], ['replay', 'stats'], ['arena', 'store'], ['plain', 'tui'], ['cli']];

const layerRules = LAYERS.flatMap((layer, level) =>
  layer.map((folder) => {
    const above = LAYERS.slice(level)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [
      above.length > 0 && {
        regex: `^(\\.\\./)+(${above.join('|')})/`,
        message: `src/${folder} may import only the layers below it.`,
      },
      folder !== 'tui' && { regex: '^blessed', message: 'Only src/tui may import blessed.' },
    ].filter(Boolean);
    return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  }),
);

const nodeGlobals = 'require module process console performance Buffer __dirname setTimeout setImmediate';

module.exports = defineConfig(
  { ignores: ['dist/', 'coverage/'] },
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: Object.fromEntries(nodeGlobals.split(' ').map((name) => [name, 'readonly'])),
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
  layerRules,
);
