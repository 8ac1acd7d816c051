module.exports = {
  testMatch: ['<rootDir>/__tests__/**/*.test.ts', '!**/*.slow.test.ts'],
  // jest cannot run import(), so that becomes require, and the .js that it names is the .ts beside it.
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { isolatedModules: true, module: 'commonjs', target: 'es2023' } }],
  },
  // A module that is loaded only when it is wanted is named as Node will find it.
  moduleNameMapper: {
    '^(\\.\\.?/(?:commands/.+|dashboard|outside|replay/gif|client|server|remote))\\.js$': '$1',
  },
  globalSetup: '<rootDir>/__tests__/support/environment.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/isolate.ts'],
  // In jest's sandbox every use of a global is a slow lookup, and the strategies use these in their inner loops.
  sandboxInjectedGlobals:
    'Math Infinity Array Number Object String Map Set Float64Array Int32Array Int8Array Uint8Array'.split(
      ' ',
    ),
  // By default jest leaves one core idle, which on a machine of two is half of it.
  maxWorkers: '100%',
  // Generous, because it only has to catch a hang: no test measures time.
  testTimeout: 120_000,
};
